// Compiles or runs every snippet in the documentation. docs/building.md lists the kinds.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { run } from '../examples/programs.mjs';
import { checkC, checkCpp, checkJavaScript } from './compile.mjs';
import { missingFrom, pages, snippetsIn } from './markdown.mjs';
import { parseJson, playground, validateBank } from './playground.mjs';

const segue = path.resolve('build/native/segue');

function checkExcerpt({ code, from }) {
  const missing = missingFrom(fs.readFileSync(from, 'utf8'), code);
  assert.ok(!missing, `${from} does not have these lines:${missing}`);
}

function render(bank, script) {
  const cwd = playground({ bank, script });
  const { stderr } = run(segue, ['render', 'audio.json', 'script.txt', '-o', 'out.wav'], { cwd });
  assert.equal(stderr, '');
}

function checkShell(snippet) {
  // These would build, test or render the project from inside its own tests.
  const projectScripts = /^(?:\w+=\S+ )*(scripts\/[\w-]+|assets\/scores\/render\b).*$/gm;
  for (const [, script] of snippet.code.matchAll(projectScripts)) fs.accessSync(script, fs.constants.X_OK);

  const cwd = playground(snippet);
  const env = { PATH: `${path.dirname(segue)}:${process.env.PATH}`, SDL_AUDIODRIVER: 'dummy', XDG_DATA_HOME: cwd };
  const code = `${snippet.given}\n${snippet.code.replace(projectScripts, '')}`;
  run('bash', ['-euo', 'pipefail', '-c', code], { cwd, env, timeout: 120_000 });
}

const checks = {
  bank({ code }) {
    validateBank(parseJson(code));
    render(code, '0.1 end\n');
  },
  c: checkC,
  cpp: checkCpp,
  js: checkJavaScript,
  json: ({ code }) => JSON.parse(code),
  jsonc: ({ code }) => parseJson(code),
  script: ({ bank, script }) => render(bank, script),
  sh: checkShell,
};

for (const snippet of pages.flatMap((page) => snippetsIn(page)).filter(({ kind }) => kind !== 'text')) {
  test(`${snippet.page}:${snippet.line} (${snippet.from ?? snippet.kind})`, () => {
    const check = snippet.from ? checkExcerpt : checks[snippet.kind];
    assert.ok(check, `give it from=FILE, or one of these languages: text, ${Object.keys(checks).join(', ')}`);
    check(snippet);
  });
}

test('wrong snippets fail their checks', () => {
  const wrong = {
    bank: '{"version": 1, "rules": [{"when": {}, "play": "nothing"}]}',
    c: 'segue_no_such_call();',
    cpp: 'audio.noSuchCall();',
    js: 'audio.noSuchCall();',
    jsonc: '{"a": }',
    script: '0 sound no_such_sound\n1 end\n',
    sh: 'segue check no-such-bank.json',
  };
  for (const [kind, code] of Object.entries(wrong)) {
    assert.throws(() => checks[kind]({ page: 'page.md', line: 1, given: '', code, [kind]: code }), undefined, kind);
  }
});
