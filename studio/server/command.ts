import { spawn } from 'node:child_process';
import os from 'node:os';
import type { Readable } from 'node:stream';
import { fileURLToPath } from 'node:url';

const COMMAND = fileURLToPath(new URL('../command/segue.cjs', import.meta.url));

export interface CommandResult {
  succeeded: boolean;
  output: string;
  errors: string;
}

export interface CommandOptions {
  cwd: string;
  signal: AbortSignal;
  /** Is given what the command prints, as it does so. */
  onText?: (text: string) => void;
}

/** Runs the package's own `segue` command, which gives way to the music that is playing. */
export async function runCommand(args: string[], { cwd, signal, onText }: CommandOptions): Promise<CommandResult> {
  const child = spawn(process.execPath, [COMMAND, ...args], { cwd, signal, stdio: ['ignore', 'pipe', 'pipe'] });
  const readAll = async (stream: Readable) => {
    let all = '';
    for await (const piece of stream.setEncoding('utf8')) {
      all += piece;
      onText?.(piece);
    }
    return all;
  };
  const stop = () => child.kill();
  process.once('exit', stop);
  const exit = new Promise((resolve, reject) => child.once('close', resolve).once('error', reject));
  try {
    if (child.pid) os.setPriority(child.pid, os.constants.priority.PRIORITY_LOW);
  } catch {
    // It runs as well at the usual priority.
  }
  try {
    const [code, output, errors] = await Promise.all([exit, readAll(child.stdout), readAll(child.stderr)]);
    return { succeeded: code === 0, output, errors };
  } finally {
    process.off('exit', stop);
  }
}
