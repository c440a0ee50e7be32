import { visit } from 'jsonc-parser';

import type { JsonPath } from './json.ts';

export interface FileMention {
  file: string;
  at: JsonPath;
  offset: number;
  length: number;
}

/** Whether a text at this place in a bank names a file. */
export function namesFile(at: JsonPath): boolean {
  if (at[0] !== 'tracks' && at[0] !== 'sounds') return false;
  if (at.length === 2 || at[2] === 'files') return true;
  return at[2] !== 'markers' && (at.at(-1) === 'file' || at.at(-1) === 'intro');
}

/** Every file that a bank's text names, also under a key that is written twice. */
export function findFileMentions(text: string): FileMention[] {
  const mentions: FileMention[] = [];
  visit(text.replace(/^\uFEFF/, ' '), {
    onLiteralValue(file: unknown, offset, length, _line, _column, getPath) {
      if (typeof file !== 'string') return;
      const at = getPath();
      if (namesFile(at)) mentions.push({ file, at, offset, length });
    },
  });
  return mentions;
}

/** The name under which the folder lists a file that a bank names. */
export const listedName = (file: string) => file.replaceAll('\\', '/').replace(/^\.\//, '');
