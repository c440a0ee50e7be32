import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';

import { until } from '../browser/harness/index.mjs';

export const PACKAGE = path.resolve('build/web/npm');
export const COMMAND = path.join(PACKAGE, 'npm/command.js');

/** Starts `segue studio`, and gives the address that it prints. */
export async function startServer(args, { command = COMMAND, opens = false, ...options } = {}) {
  const child = spawn(process.execPath, [command, 'studio', ...args, ...(opens ? [] : ['--no-open'])], options);
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (piece) => (output += piece));
  const stop = async () => {
    child.kill('SIGINT');
    await closed;
  };
  const kill = () => child.kill();
  process.once('exit', kill);
  child.once('close', () => process.off('exit', kill));
  const url = await until('the studio to start', () => {
    if (child.exitCode !== null) throw new Error(output);
    return /(http:\S+)\n/.exec(output)?.[1];
  });
  return { url, stop };
}
