import assert from 'node:assert/strict';
import { test } from 'node:test';
import { missingFrom, snippetsIn } from './markdown.mjs';

test('snippets are found in lists too, with their options, hidden names and bank', () => {
  const text = '```jsonc bank\n{}\n```\n\n- item\n\n  <!-- given: int x; -->\n  ```cpp from=a.cpp\n  x;\n  ```';
  const [bank, code] = snippetsIn('page.md', text);
  assert.equal(bank.kind, 'bank');
  const place = { page: 'page.md', line: 8 };
  assert.deepEqual(code, { ...place, kind: 'cpp', code: 'x;\n', from: 'a.cpp', given: 'int x;', bank: '{}\n' });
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
