// The system's programs that a browser needs.
import { spawn } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

import { until } from './until.mjs';

/** The sound server plays floats at the tests' own rate, so that samples pass through it unchanged. */
export const SERVER_RATE = 48000;

function search(names) {
  const folders = process.env.PATH.split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find(existsSync);
}

export function findProgram(...names) {
  const found = search(names);
  if (!found) throw new Error(`none of these is on PATH: ${names.join(', ')}`);
  return found;
}

/** For a test's `skip`: which program is missing, if any. Each argument lists the names that one may have. */
export function missingProgram(...programs) {
  const names = programs.find((alternatives) => !search(alternatives));
  return names ? `${names.join(' or ')} is not installed` : false;
}

/** The environment for a browser: a home of its own and, unless `withDevice` is false, a PulseAudio server. */
export async function privateEnvironment(withDevice = true) {
  const folder = mkdtempSync(path.join(tmpdir(), 'segue-home-'));
  const socket = path.join(folder, 'socket');
  const env = { ...process.env, HOME: folder, XDG_RUNTIME_DIR: folder, PULSE_SERVER: `unix:${socket}` };
  let soundServer;
  process.once('exit', () => {
    soundServer?.kill();
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  if (withDevice) {
    const modules = ['module-null-sink norewinds=1', `module-native-protocol-unix socket=${socket} auth-anonymous=1`];
    const options = ['-n', '--exit-idle-time=-1', '--use-pid-file=no', ...modules.flatMap((name) => ['-L', name])];
    // Chromium plays at the server's default rate, whatever the sink's is, and only this file can set that.
    const settings = path.join(folder, 'daemon.conf');
    writeFileSync(settings, `default-sample-format = float32le\ndefault-sample-rate = ${SERVER_RATE}\n`);
    soundServer = spawn(findProgram('pulseaudio'), options, {
      env: { ...env, PULSE_CONFIG: settings },
      stdio: 'ignore',
    });
    soundServer.unref();
    await until('PulseAudio to start', () => existsSync(socket));
  }
  return env;
}
