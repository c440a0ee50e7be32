// Plays the demo as a person would, with real input events, finding its way by the screen's description.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { until } from '../browser/harness/index.mjs';
import { openDesktop } from './devices/desktop.mjs';
import { openWebPage } from './devices/page.mjs';

/** Runs one script on both platforms, side by side, since most of its time goes on waiting for the music. */
export function testBoth(name, { skip, ...options }, script) {
  test(name, { concurrency: 2, skip }, (context) => {
    const run = (platform, open) => context.test(platform, async (t) => script(await Player.start(t, open, options)));
    return Promise.all([run('native', openDesktop), run('Chromium', openWebPage)]);
  });
}

const CARD = /^(\w+) costs (\d): (?:Deal (\d+))?/;
const DOUBLE_CLICK_REACH = 0.065; // As a share of the window, in the layout where that is most.
const within = ({ box: [x, y, width, height] }, across = 0.5) => [x + width * across, y + height / 2];

/** What a player can read and press on the screen, apart from the strip's news of the music. */
export const sightOf = ({ texts, widgets }) => [
  ...texts.filter((text) => !text.startsWith('Now playing')),
  ...widgets.filter(({ enabled }) => enabled).map(({ label }) => label),
];

export class Player {
  #lastPoint = [];

  constructor(device) {
    this.device = device;
    this.settled = { starts: {} };
  }

  /** Opens the game for the length of a test, and waits for its menu. */
  static async start(context, open, options) {
    const player = new Player(await open(options));
    context.after(() => player.device.close());
    await player.wake();
    return player;
  }

  /** A browser plays nothing until a gesture. */
  async wake() {
    const { status } = await this.see('loading to end', (view) => view.status !== 'loading');
    if (status === 'waitingForGesture') await this.act(() => this.device.click([0.01, 0.01]));
    await this.find('New Run');
  }

  async restart() {
    await this.device.restart();
    await this.wake();
  }

  look() {
    return this.device.describe();
  }

  /** Waits for a description that satisfies `condition`, and gives it. */
  async see(what, condition) {
    let view;
    await until(what, async () => condition((view = await this.look()))).catch((error) => {
      throw new Error(`${error.message}; the last view was ${JSON.stringify(view)}`);
    });
    return view;
  }

  reads(pattern) {
    return this.see(`the words ${pattern}`, ({ texts }) => texts.some((text) => pattern.test(text)));
  }

  focusIsOn(label) {
    const hasFocus = (widget) => widget.focused && widget.label === label;
    return this.see(`the focus to be on ${label}`, ({ widgets }) => widgets.some(hasFocus));
  }

  async find(label) {
    const matches = (widget) => widget.label === label && widget.enabled;
    return (await this.see(`the widget ${label}`, ({ widgets }) => widgets.some(matches))).widgets.find(matches);
  }

  /** Sends one input, and waits until the screen shows what came of it. */
  async act(input) {
    const { inputs } = await this.look();
    await input();
    return this.see('the input to be handled', (view) => view.inputs > inputs);
  }

  async click(...labels) {
    for (const label of labels) {
      const widget = await this.find(label);
      await this.#avoidDoubleClick(within(widget));
      await this.act(() => this.device.click(within(widget)));
    }
  }

  async doubleClick(label) {
    const point = within(await this.find(label));
    await this.#avoidDoubleClick(point);
    const { inputs } = await this.look();
    await this.device.doubleClick(point);
    return this.see('both clicks to be handled', (view) => view.inputs >= inputs + 2);
  }

  /** A script is quicker than any person, so a press near the last one must wait to count as a new one. */
  async #avoidDoubleClick(point) {
    const isNear = point.every((share, axis) => Math.abs(share - this.#lastPoint[axis]) < DOUBLE_CLICK_REACH);
    if (isNear) await this.see('a double click to be ruled out', (view) => !view.awaitsDoubleClick);
    this.#lastPoint = point;
  }

  async press(...keys) {
    for (const key of keys) await this.act(() => this.device.press(key));
  }

  /** Drags a slider to about that share of its length, and gives the value that it shows. */
  async slide(label, share) {
    const widget = await this.find(label);
    await this.#avoidDoubleClick(within(widget, 0.9));
    await this.act(() => this.device.drag(within(widget, 0.9), within(widget, share)));
    return (await this.find(label)).value;
  }

  /** Waits for these facts, of which null ones are absent, and for the music to settle on a match for `track`. */
  async reach(facts, track) {
    // A start is counted when it reaches the speakers, a little after the track is named.
    const last = this.settled;
    const hasStarted = ({ track: name, starts }) =>
      [last.track, last.held, ''].includes(name) || starts[name] > (last.starts[name] ?? 0);
    this.settled = await this.see(`${JSON.stringify(facts)} with the track ${track}`, (view) => {
      const factsHold = Object.entries(facts).every(([name, value]) => view.facts[name] === value?.toString());
      return factsHold && !view.pending && track.test(view.track) && hasStarted(view);
    });
    return this.settled;
  }

  /** Does `action`, which must lead to these facts and neither change nor restart the song. */
  async carriesOn(action, facts) {
    const before = await this.look();
    await action();
    const after = await this.reach(facts, /./);
    assert.equal(after.track, before.track);
    assert.equal(after.starts[after.track], before.starts[before.track]);
  }

  /** Does `action`, which must start that sound. */
  async sounds(sound, action) {
    const before = (await this.look()).starts[sound] ?? 0;
    await action();
    await this.see(`the sound ${sound}`, ({ starts }) => starts[sound] > before);
  }

  /** Waits for the hero's turn and gives its description, or nothing once the battle is over. */
  async nextTurn() {
    const isOver = ({ facts }) => facts.screen !== 'battle';
    const canEnd = ({ label, enabled }) => label === 'End Turn' && enabled;
    const view = await this.see('a turn', (now) => isOver(now) || now.widgets.some(canEnd));
    return isOver(view) ? undefined : view;
  }

  /** Plays the strongest attack that it can pay for, or else any card, until the battle ends. Gives a mark in
   * the recording from just before the last blow. */
  async fight() {
    let mark;
    for (let view; (view = await this.nextTurn()); ) {
      const { texts } = view;
      const flames = parseInt(texts.find((text) => text.endsWith('flames left')));
      const cards = texts.map((text) => CARD.exec(text)).filter((card) => card?.[2] <= flames);
      const [best] = cards.sort((one, other) => (other[3] ?? 0) - (one[3] ?? 0));
      mark = await this.device.mark();
      await this.click(best?.[1] ?? 'End Turn');
    }
    return mark;
  }

  async record(seconds) {
    return this.device.recordFrom(await this.device.mark(), seconds);
  }
}
