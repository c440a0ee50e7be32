// A folder's sources are compiled as one unit, so each sees the private functions of those before it. The compiler
// refuses any other name that two of them share, but it would take a neighbour's function for an overload.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import { test } from 'node:test';

/** Each overload of these takes a type that only its own file knows of. */
const OVERLOADED_ON_PURPOSE = ['writeFields', 'viewOf'];

const read = (file) => fs.readFileSync(file, 'utf8');
const codeOf = (file) => read(file).replace(/\/\/(?! namespace).*/g, '');
const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** It relies on clang-format's layout. */
function privateFunctionsOf(file) {
  const parts = captures(codeOf(file), /^(namespace \{$[^]*?^\} +\/\/ namespace$|static .*)/gm);
  return captures(parts.join('\n'), /^[\w[][^=(\n]*?[ *&](\w+)\(/gm);
}

for (const preset of ['native', 'web']) {
  test(`no source calls a function by a name that is private to a neighbour, in the ${preset} build`, () => {
    const units = JSON.parse(read(`build/${preset}/compile_commands.json`))
      .filter(({ file }) => file.includes('/Unity/'))
      .map(({ file }) => captures(read(file), /^#include "(.+)"$/gm));
    assert.ok(units.flat().flatMap(privateFunctionsOf).length > 100);

    const clashes = [];
    for (const files of units) {
      for (const [index, file] of files.entries()) {
        for (const name of privateFunctionsOf(file).filter((each) => !OVERLOADED_ON_PURPOSE.includes(each))) {
          const call = new RegExp(`(?<![.>:\\w])${name}[(<]`);
          const callers = files.slice(index + 1).filter((later) => call.test(codeOf(later)));
          clashes.push(...callers.map((caller) => `${name} of ${file}, in ${caller}`));
        }
      }
    }
    assert.deepEqual(clashes, []);
  });
}
