// Opens the test game on a site of its own.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

import { openPage, recordFrom, serve, until } from '../harness/index.mjs';
import { counting, fromFirstSound, steady } from './signals.mjs';

export const SONG_SECONDS = 4;
export const LEVELS = { menu: 0.5, map: 0.25, click: 0.125 };

/** The game's script is not in its page's folder, and neither is at the root. */
export const PAGE_PATH = '/some/game/';
export const SCRIPT_PATH = `${PAGE_PATH}deep/er/`;
export const ASSETS_PATH = `${SCRIPT_PATH}assets/`;

const USUAL_FILES = {
  'menu.wav': counting(SONG_SECONDS, LEVELS.menu),
  'map.wav': counting(SONG_SECONDS, LEVELS.map),
  'click.wav': steady(0.05, LEVELS.click, 0),
};

const USUAL_BANK = {
  version: 1,
  musicLevel: 1,
  tracks: { menu: 'menu.wav', map: 'map.wav' },
  sounds: { click: 'click.wav' },
  rules: ['menu', 'map'].map((screen) => ({ when: { screen }, play: screen })),
  transitions: [{ fadeMs: 20 }],
};

export function temporaryFolder(t) {
  const folder = mkdtempSync(path.join(tmpdir(), 'segue-browser-'));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeFiles(folder, files) {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), contents);
  }
}

/** `bank` and `files` are added to the usual ones. The site's `assets` is the folder that holds them. */
export async function serveGame(t, { bank, files } = {}) {
  const assets = temporaryFolder(t);
  const merged = { ...USUAL_BANK, ...bank };
  for (const section of ['tracks', 'sounds']) merged[section] = { ...USUAL_BANK[section], ...bank?.[section] };
  writeFiles(assets, { 'audio.json': JSON.stringify(merged), ...USUAL_FILES, ...files });
  const site = await serve({
    [ASSETS_PATH]: assets,
    [SCRIPT_PATH]: 'build/web/tests/browser/game',
    [PAGE_PATH]: 'tests/browser/page',
    '/package/': 'build/web/npm',
    '/sources/': 'platform-web',
  });
  t.after(() => site.close());
  return { ...site, assets };
}

/** So that no resampler comes between a file and the recording, whatever the machine's device. */
function fixSampleRate() {
  window.deviceRate = 48000;
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super({ sampleRate: window.deviceRate, ...options });
    }
  };
}

class Game {
  constructor(page, site, options) {
    Object.assign(this, { page, site, options });
  }

  async start() {
    await until('the page', () => this.page.peek(() => Boolean(window.start)).catch(() => false));
    await this.page.peek((options) => window.start(options), this.options);
  }

  /** One of the service's calls. It is no gesture. */
  call(name, ...values) {
    return this.page.peek(([method, list]) => window.audio[method](...list), [name, values]);
  }

  waitForStatus(status) {
    return until(`the status ${status}`, async () => (await this.call('status')) === status);
  }

  async unlock() {
    await this.page.mouse.click(4, 4);
    await this.waitForStatus('playing');
  }

  /** Unlocks it, and waits for the menu's music. */
  async playMenu() {
    await this.call('onScreenChanged', 'menu');
    // WebKitGTK can deadlock if a context starts just as its worklet's script arrives.
    await until('the loading', async () => (await this.call('status')) !== 'loading');
    await this.unlock();
    await this.waitForLevel(LEVELS.menu);
  }

  /** Waits until the newest frames of the left side are at this level. */
  waitForLevel(level) {
    const isAtLevel = (wanted) =>
      window.audioTap.chunks.at(-1)?.left.every((sample) => Math.abs(sample - wanted) < 1e-4);
    return until(`the level ${level}`, () => this.page.peek(isAtLevel, level));
  }

  waitForEvent(type, name) {
    const find = (wanted) =>
      window.events.find((event) => event.type === wanted.type && (event.track || event.sound) === wanted.name);
    return until(`${type} for ${name}`, () => this.page.peek(find, { type, name }));
  }

  countEvents(type) {
    return this.page.peek((wanted) => window.events.filter((event) => event.type === wanted).length, type);
  }

  /** Applies settings, and waits until they are in storage. */
  async save(changes) {
    const before = await this.countEvents('settingsSaved');
    await this.call('applySettings', changes);
    await until('the save', async () => (await this.countEvents('settingsSaved')) > before);
  }

  /** Once a sound has loaded, plays it until it is heard. */
  async playOnceReady(name) {
    await until(`the file of ${name}`, async () => (await this.call('loading', name)).done);
    const tryToPlay = (sound) => {
      if (window.events.some((event) => event.type === 'soundStarted' && event.sound === sound)) return true;
      if (!window.attempt?.playing()) window.attempt = window.audio.playSound(sound);
      return false;
    };
    return until(`the sound ${name}`, () => this.page.peek(tryToPlay, name));
  }

  /** The first `seconds` of sound since the page loaded. */
  async firstSound(seconds) {
    await until('sound', () => this.page.peek(() => window.audioTap.lastSoundFrame >= 0));
    const soFar = await recordFrom(this.page, 0);
    const start = soFar.left.length - fromFirstSound(soFar).left.length;
    return recordFrom(this.page, start, seconds);
  }

  problems() {
    return this.page.peek(() => window.problems);
  }

  /** Waits for as many problems as there are patterns, which must be all that there are. */
  async expectProblems(...patterns) {
    await until(`problems like ${patterns}`, async () => (await this.problems()).length >= patterns.length);
    const problems = await this.problems();
    assert.equal(problems.length, patterns.length, problems.join('\n'));
    for (const pattern of patterns) {
      assert.ok(
        problems.some((problem) => pattern.test(problem)),
        `no ${pattern} in:\n${problems.join('\n')}`,
      );
    }
    assert.deepEqual(this.page.uncaught, []);
  }

  async reload() {
    await this.page.reload();
    await this.start();
  }
}

/**
 * `build` is 'cpp' or 'npm', `options` are the service's, and `page` holds options for `openPage`. With no `site`, one
 * is made from `bank` and `files`. If `starts` is false, the service is opened only by the game's `start`.
 */
export async function openGame(
  t,
  browser,
  { build = 'cpp', site, host, options, page, beforeScripts, starts = true, ...contents } = {},
) {
  site ??= await serveGame(t, contents);
  const url = `http://${host ?? '127.0.0.1'}:${site.port}${PAGE_PATH}`;
  const tab = await openPage(browser, url, { ...page, beforeScripts: [fixSampleRate, ...(beforeScripts ?? [])] });
  t.after(() => tab.close());
  const bank = build === 'cpp' ? 'assets/audio.json' : 'deep/er/assets/audio.json';
  const game = new Game(tab, site, { build, bank, game: 'test-game', ...options });
  if (starts) await game.start();
  return game;
}

/** A browser for a file's tests, which is closed after them. */
export async function browserFor(after, launch) {
  const browser = await launch();
  after(() => browser.close());
  return browser;
}
