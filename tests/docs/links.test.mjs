import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { pages, parse } from './markdown.mjs';

const tokensOf = (page) => parse(fs.readFileSync(page, 'utf8'));

/** As GitHub makes them from headings. */
const anchorsOf = (page) =>
  tokensOf(page)
    .filter((_, index, tokens) => tokens[index - 1]?.type === 'heading_open')
    .map(({ content }) => content.toLowerCase().replace(/[^\w -]/g, '').replaceAll(' ', '-'));

function resolves(page, link) {
  const [file, anchor] = decodeURI(link).split('#');
  const target = file ? path.join(path.dirname(page), file) : page;
  return fs.existsSync(target) && (!anchor || anchorsOf(target).includes(anchor));
}

for (const page of pages) {
  test(`${page} links to files and headings that exist`, () => {
    const links = tokensOf(page)
      .flatMap((token) => token.children ?? [])
      .map((token) => token.attrGet('href') ?? token.attrGet('src'))
      .filter((link) => link && !URL.canParse(link));
    assert.deepEqual(links.filter((link) => !resolves(page, link)), []);
  });
}
