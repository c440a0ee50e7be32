// Runs `segue studio` from the npm package on a folder of its own, and opens its page.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { after } from 'node:test';

import { launchChromium, openPage, until } from '../browser/harness/index.mjs';
import { newFolder, writeFiles } from '../examples/programs.mjs';
import { startServer } from './server.mjs';

let browser;
after(async () => (await browser)?.close());

/** So that the engine passes the tests' files through unchanged, whatever the machine's own rate is. */
function playAt48kHz() {
  window.AudioContext = class extends AudioContext {
    constructor() {
      super({ sampleRate: 48000 });
    }
  };
}

/** Each file is text, bytes, or an object to be written as JSON. */
export function folderOf(files) {
  const folder = newFolder();
  const asWritten = (content) =>
    typeof content === 'object' && !Buffer.isBuffer(content) ? JSON.stringify(content, null, 2) : content;
  writeFiles(folder, Object.fromEntries(Object.entries(files).map(([name, content]) => [name, asWritten(content)])));
  return folder;
}

/** The recorder's worklet is a blob, so the page's content security policy holds only where nothing `records`. */
async function open(url, { records = true, viewport = { width: 1280, height: 720 } }) {
  const launched = await (browser ??= launchChromium());
  if (records) return openPage(launched, url, { viewport, bypassCSP: true, beforeScripts: [playAt48kHz] });
  const page = Object.assign(await launched.newPage({ viewport }), { uncaught: [] });
  page.on('pageerror', (error) => page.uncaught.push(error.message));
  page.on('console', (message) => message.type() === 'error' && page.uncaught.push(message.text()));
  await page.goto(url);
  return page;
}

export async function openStudio(t, files, options = {}) {
  const folder = folderOf(files);
  const server = await startServer([folder]);
  const page = await open(server.url, options).catch((error) => server.stop().then(() => Promise.reject(error)));
  t.after(async () => {
    await page.close().finally(server.stop);
    assert.deepEqual(page.uncaught, []);
  });
  return new Studio(page, folder, server);
}

class Studio {
  constructor(page, folder, server) {
    Object.assign(this, { page, folder, server });
  }

  button = (name) => this.page.getByRole('button', { name, exact: true });
  field = (name) => this.page.getByLabel(name, { exact: true }).and(this.page.locator('input, select'));
  point = (name) => this.page.getByRole('slider', { name, exact: true });
  click = (name) => this.button(name).click();
  pathOf = (name) => path.join(this.folder, name);
  bankText = () => fs.readFileSync(this.pathOf('audio.json'), 'utf8');

  /** An entry of the list beside the open view. */
  entry = (name) => this.page.getByRole('listbox').getByRole('option').filter({ hasText: name });

  async type(name, value) {
    await this.field(name).fill(value);
    await this.field(name).press('Enter');
  }

  /** Gives the text that is then on disk. */
  async save() {
    await this.click('Save');
    await this.button('Saved').waitFor();
    return this.bankText();
  }

  async untilPointIs(name, frame) {
    const read = async () => Number(await this.point(name).getAttribute('aria-valuenow'));
    await until(`${name} to be at ${frame}`, async () => (await read()) === frame);
  }

  /** Drags a point by a share of the width that is in view. */
  async drag(name, share) {
    const { width } = await this.page.locator('.overlay').boundingBox();
    await this.point(name).hover();
    const flag = await this.point(name).boundingBox();
    await this.page.mouse.down();
    await this.page.mouse.move(flag.x + flag.width / 2 + share * width, flag.y + flag.height / 2, { steps: 4 });
    await this.page.mouse.up();
  }

  /** Waits until the left side stands at a level, which tells what is playing. Gives the recorder's frame. */
  untilLevelIs(level) {
    const find = (wanted) => {
      const { left, start } = window.audioTap.chunks.at(-1) ?? {};
      return left?.every((sample) => Math.abs(sample - wanted) < 1e-5) && { start };
    };
    return until(`the level ${level}`, () => this.page.peek(find, level)).then(({ start }) => start);
  }
}
