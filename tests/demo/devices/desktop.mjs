// The native demo in a private X server, played with xdotool and heard through SDL's disk driver.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

import { until } from '../../browser/harness/index.mjs';
import { newFolder, stereo } from '../../examples/programs.mjs';

const RATE = 48000;
const FRAME_BYTES = 8;
const X_KEYS = { Enter: 'Return', Space: 'space', ArrowLeft: 'Left', ArrowRight: 'Right', ArrowDown: 'Down' };

async function stop(child) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill();
  await once(child, 'exit');
}

/** `bank` is a path. `env` is added to the game's. `autosave` is the run that it finds on starting. */
export async function openDesktop({ bank, seed = 1, width = 588, height = 360, fps = 2, ...setup } = {}) {
  const { env: extraEnv, autosave } = setup;
  const options = ['-displayfd', '1', '-screen', '0', `${width}x${height}x24`, '-nolisten', 'tcp', '-noreset'];
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [display] = await once(createInterface(server.stdout), 'line');
  const home = newFolder();
  const output = path.join(home, 'output.raw');
  const drivers = { SDL_VIDEODRIVER: 'x11', SDL_AUDIODRIVER: 'disk', SDL_DISKAUDIOFILE: output };
  const env = { ...process.env, ...drivers, DISPLAY: `:${display}`, XDG_DATA_HOME: home, ...extraEnv };
  const xdotool = (...words) => promisify(execFile)('xdotool', words.map(String), { env });
  const moveTo = ([x, y]) => ['mousemove', Math.round(x * width), Math.round(y * height)];
  const frames = () => Math.floor((fs.statSync(output, { throwIfNoEntry: false })?.size ?? 0) / FRAME_BYTES);
  const preferences = path.join(home, 'embersong');
  fs.mkdirSync(preferences);
  if (autosave) fs.writeFileSync(path.join(preferences, 'autosave.json'), JSON.stringify(autosave));
  let game;
  let line;

  async function start() {
    const flags = ['--describe', '--fps', fps, '--seed', seed, '--width', width, '--height', height];
    if (bank) flags.push('--bank', bank);
    let log = '';
    line = undefined;
    fs.rmSync(output, { force: true });
    game = spawn('build/native/segue-demo', flags.map(String), { env });
    game.stderr.on('data', (text) => (log += text));
    createInterface(game.stdout).on('line', (text) => (line = text));
    await until('the first frame', () => line ?? game.exitCode !== null);
    if (!line) throw new Error(`the demo ended at once: ${log}`);
    await xdotool('search', '--sync', '--name', 'Embersong', 'windowfocus', '--sync');
  }

  const device = {
    display: env.DISPLAY,
    describe: async () => JSON.parse(line),
    click: (point) => xdotool(...moveTo(point), 'click', '--delay', 0, 1),
    doubleClick: (point) => xdotool(...moveTo(point), 'click', '--repeat', 2, '--delay', 60, 1),
    drag: (from, to) => xdotool(...moveTo(from), 'mousedown', 1, ...moveTo(to), 'mouseup', 1),
    scroll: (point) => xdotool(...moveTo(point), 'click', '--repeat', 12, '--delay', 0, 5),
    keyDown: (key) => xdotool('keydown', X_KEYS[key] ?? key),
    keyUp: (key) => xdotool('keyup', X_KEYS[key] ?? key),
    press: (key) => xdotool('key', X_KEYS[key] ?? key),
    type: (text) => xdotool('type', text),
    mark: async () => frames(),
    async recordFrom(first, seconds) {
      const count = seconds === undefined ? frames() - first : Math.round(seconds * RATE);
      await until('the output to grow', () => frames() >= first + count);
      const samples = new Float32Array(2 * count);
      const file = fs.openSync(output);
      fs.readSync(file, samples, 0, samples.byteLength, first * FRAME_BYTES);
      fs.closeSync(file);
      return stereo(samples, RATE);
    },
    damageSave: async () => fs.writeFileSync(path.join(preferences, 'save.json'), '{"version": 1, "dec'),
    blockFile: (name) => fs.mkdirSync(path.join(preferences, name, 'in the way'), { recursive: true }),
    async restart() {
      await stop(game);
      await start();
    },
    async close() {
      await stop(game);
      await stop(server);
    },
  };
  await start().catch(async (error) => {
    await device.close();
    throw error;
  });
  return device;
}
