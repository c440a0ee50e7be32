import assert from 'node:assert/strict';
import { test } from 'node:test';
import { missingFrom, snippetsIn } from './markdown.mjs';

test('snippets are found in lists too, with their options, hidden names and bank', () => {
  const text = ['```jsonc bank', '{}', '```', '', '- item', '', '  <!-- given: int x; -->', '  ```cpp from=a.cpp', '  x;', '  ```'];
  const [bank, code] = snippetsIn('page.md', text.join('\n'));
  assert.equal(bank.kind, 'bank');
  assert.deepEqual(code, { page: 'page.md', line: 8, kind: 'cpp', code: 'x;\n', from: 'a.cpp', given: 'int x;', bank: '{}\n' });
});

test('indented code is a snippet with no language', () => {
  assert.equal(snippetsIn('page.md', 'Text.\n\n    code\n')[0].kind, '');
});

test('an excerpt must have whole lines, in order, and mark what it skips', () => {
  const source = 'one\n  two\n\nthree\nfour\n';
  assert.equal(missingFrom(source, 'two\nthree\n'), undefined);
  assert.equal(missingFrom(source, 'one\n// ...\nfour\n'), undefined);
  assert.ok(missingFrom(source, 'one\nthree\n'));
  assert.ok(missingFrom(source, 'four\n# ...\none\n'));
  assert.ok(missingFrom(source, 'thr\n'));
});
