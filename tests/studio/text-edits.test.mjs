// An edit changes its own value in a bank's text, and nothing else.
import { parse } from 'jsonc-parser';
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { importSource } from './source.mjs';

const { expand, insertItem, removeValue, renameKey, setValue, swapWithNext } =
  await importSource('page/bank/text-edits.ts');
const { decode, encode } = await importSource('page/bank/encoding.ts');

test('a value is replaced in place, and the last of a key that is written twice', () => {
  assert.equal(setValue('{ "a" :1.0 , "b":2 /* b */}', ['b'], 3), '{ "a" :1.0 , "b":3 /* b */}');
  assert.equal(setValue('{"a": 1, "a": 2}', ['a'], 3), '{"a": 1, "a": 3}');
  assert.equal(removeValue('{"a": 1, "b": 0, "a": 2}', ['a']), '{"b": 0}');
});

test('a new member follows the layout of its neighbours, and leaves their comments with them', () => {
  assert.equal(setValue('{"a": 1}', ['b', 'c'], 2), '{"a": 1, "b": {\n  "c": 2\n}}');
  assert.equal(setValue('{\n\t"a": 1 // one, two\n}', ['b'], 2), '{\n\t"a": 1, // one, two\n\t"b": 2\n}');
  assert.equal(setValue('{\n\t"a": 1, // one\n}', ['b'], 2), '{\n\t"a": 1, // one\n\t"b": 2,\n}');
  assert.equal(insertItem('{"r": [\n  // first\n  1\n]}', ['r'], 0, 0), '{"r": [\n  0,\n  // first\n  1\n]}');
  assert.equal(insertItem('{\n  "r": [\n    // none\n  ]\n}', ['r'], 1), '{\n  "r": [\n    // none\n    1\n  ]\n}');
});

test('a removal keeps every comment', () => {
  assert.equal(removeValue('{\n  "a": 1, // one\n  "b": 2\n}', ['b']), '{\n  "a": 1 // one\n}');
  assert.equal(removeValue('{\n  "a": 1, // one\n  "b": 2\n}', ['a']), '{\n  // one\n  "b": 2\n}');
  assert.equal(removeValue('[1, 2, 3]', [1]), '[1, 3]');
  assert.equal(removeValue('[1, 2, 3]', [2]), '[1, 2]');
});

test('a short form is expanded around its own text, and a key is renamed in place', () => {
  assert.equal(expand('{"p": ["a", /* x */ "b"]}', ['p'], 'tracks'), '{"p": {"tracks": ["a", /* x */ "b"]}}');
  assert.equal(renameKey('{"a" : 1}', ['a'], 'b"'), '{"b\\"" : 1}');
});

test('an item that is moved takes its comments along', () => {
  assert.equal(swapWithNext('[\n  // A\n  1, // a\n  2 // b\n]', [], 0), '[\n  2, // b\n  // A\n  1 // a\n]');
  assert.equal(swapWithNext('[1, 22, 3]', [], 1), '[1, 3, 22]');
});

test('a file comes back byte for byte, whatever its line ends', () => {
  for (const file of ['\uFEFF{\r\n}\r\n', '{\n}', '{\r\n\n}\r', '{\r\r\n}']) {
    const { text, encoding } = decode(file);
    assert.equal(encode(text, encoding), file);
  }
});

test('random edits of randomly laid out text give the right values, and lose no comment', () => {
  let state = 1;
  const random = (count) => (state = (state * 48271) % (2 ** 31 - 1)) % count;
  const pick = (...choices) => choices[random(choices.length)];
  for (let round = 0; round < 3000; round++) {
    let comments = 0;
    const gap = () =>
      pick(
        '',
        '',
        ' ',
        '\n',
        '\n\t',
        '\r\n  ',
        () => ` /* ,"#${comments++}# */`,
        () => ` // ,#${comments++}#\n`,
      );
    const space = () => [gap(), gap()].map((each) => (each.call ? each() : each)).join('');
    const isList = random(2) === 0;
    const values = Array.from({ length: random(4) }, (_, index) => pick(index, `//,${index}`));
    const members = values.map((value, index) => (isList ? '' : `"k${index}":`) + JSON.stringify(value));
    const hasTrailingComma = members.length > 0 && random(4) === 0;
    const inside =
      members.map((member) => space() + member + space()).join(',') + (hasTrailingComma ? ',' : '') + space();
    const text = `{"x": ${isList ? `[${inside}]` : `{${inside}}`}}`;

    const entries = values.map((value, index) => [`k${index}`, value]);
    const index = random(values.length + 1);
    let edited;
    if (index < values.length && random(2) === 0) {
      edited = removeValue(text, ['x', isList ? index : `k${index}`]);
      entries.splice(index, 1);
    } else if (isList && index + 1 < values.length && random(2) === 0) {
      edited = swapWithNext(text, ['x'], index);
      entries.splice(index, 2, entries[index + 1], entries[index]);
    } else {
      edited = isList ? insertItem(text, ['x'], 'new', index) : setValue(text, ['x', 'new'], 'new');
      entries.splice(isList ? index : entries.length, 0, ['new', 'new']);
    }
    const errors = [];
    const { x } = parse(edited, errors, { allowTrailingComma: hasTrailingComma });
    const story = `${JSON.stringify(text)} became ${JSON.stringify(edited)}`;
    assert.deepEqual(errors, [], story);
    assert.deepEqual(x, isList ? entries.map(([, value]) => value) : Object.fromEntries(entries), story);
    assert.deepEqual(edited.match(/#\d+#/g)?.sort(), text.match(/#\d+#/g)?.sort(), story);
  }
});
