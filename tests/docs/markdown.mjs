// Finds the code snippets in the documentation. docs/building.md explains how each kind is checked.
import fs from 'node:fs';
import MarkdownIt from 'markdown-it';

export const pages = [
  'README.md',
  'platform-web/README.md',
  ...fs.readdirSync('docs').map((name) => `docs/${name}`),
].filter((page) => page.endsWith('.md') && fs.existsSync(page));

export const parse = (text) => new MarkdownIt({ html: true }).parse(text, {});

/** Each snippet knows the bank and the script that came last on its page, which may be itself. */
export function snippetsIn(page, text = fs.readFileSync(page, 'utf8')) {
  const tokens = parse(text);
  const last = {};
  return tokens.flatMap((token, index) => {
    if (token.type !== 'fence' && token.type !== 'code_block') return [];
    const [language, ...words] = token.info.trim().split(/\s+/);
    const kind = words.includes('bank') ? 'bank' : language;
    if (kind === 'bank' || kind === 'script') last[kind] = token.content;
    return {
      page,
      line: token.map[0] + 1,
      kind,
      code: token.content,
      from: words.find((word) => word.startsWith('from='))?.slice('from='.length),
      given: tokens[index - 1]?.content.match(/^\s*<!--\s*given:(.*)-->/s)?.[1].trim() ?? '',
      ...last,
    };
  });
}

const linesOf = (text) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** The first run of lines that `source` lacks, if any. Runs are parted by a comment that holds only "...". */
export function missingFrom(source, excerpt) {
  let rest = `\n${linesOf(source).join('\n')}\n`;
  for (const part of excerpt.split(/^\s*(?:\/\/|#|<!--) \.\.\.(?: -->)?$/m).filter((part) => part.trim())) {
    const run = `\n${linesOf(part).join('\n')}\n`;
    if (!rest.includes(run)) return run;
    rest = rest.slice(rest.indexOf(run) + run.length - 1);
  }
}
