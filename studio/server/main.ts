// `segue studio`: its command line, its start and its end.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';

import { messageOf } from '../shared/errors.ts';
import { AUDIO_EXTENSION } from '../shared/file-names.ts';
import { BankFile } from './bank-file.ts';
import { Folder } from './folder.ts';
import { serve } from './serve.ts';

const USAGE = `Usage: segue studio [FOLDER | BANK] [--port N] [--no-open]

Opens a page on which to edit a bank and hear it. Left out, FOLDER is the current one.

  --port N    listen on this port of 127.0.0.1, and not on any that is free
  --no-open   only print the page's address`;

const DEFAULT_BANK = 'audio.json';

function readCommandLine(args: string[]) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { port: { type: 'string' }, 'no-open': { type: 'boolean' }, help: { type: 'boolean', short: 'h' } },
  });
  const { port = '0' } = values;
  if (positionals.length > 1) throw new Error('give one folder or bank');
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`--port: "${port}" is not from 0 to 65535`);
  return { target: positionals[0] ?? '.', port: Number(port), opens: !values['no-open'], wantsHelp: values.help };
}

function findBank(target: string) {
  if (!fs.existsSync(target)) throw new Error(`${target}: no such folder or bank`);
  const isFolder = fs.statSync(target).isDirectory();
  if (!isFolder && AUDIO_EXTENSION.test(target)) throw new Error(`${target}: it is an audio file; give its folder`);
  const folder = new Folder(isFolder ? target : path.dirname(target));
  const bank = new BankFile(folder, isFolder ? DEFAULT_BANK : path.basename(target));
  // A bank that cannot be opened is better reported here than on the page.
  bank.read();
  return { folder, bank };
}

function openInBrowser(url: string) {
  const openers: Record<string, string> = { darwin: 'open', win32: 'explorer.exe' };
  const opener = spawn(openers[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true });
  opener.once('error', () => console.error('segue studio: no browser could be started; open that address yourself'));
  opener.unref();
}

function fail(exitCode: number, message: string): never {
  console.error(`segue studio: ${message}`);
  process.exit(exitCode);
}

export async function runStudio(args: string[]): Promise<void> {
  let commandLine;
  try {
    commandLine = readCommandLine(args);
  } catch (error) {
    fail(2, `${messageOf(error)}\n${USAGE}`);
  }
  const { target, port, opens, wantsHelp } = commandLine;
  if (wantsHelp) return console.log(USAGE);
  try {
    const { folder, bank } = findBank(target);
    const url = await serve(folder, bank, port);
    process.once('exit', () => folder.removeScratchFiles());
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(0));
    console.log(`Segue's studio has ${folder.root} open at\n\n  ${url}\n\nCtrl-C ends it.`);
    if (opens) openInBrowser(url);
  } catch (error) {
    const isTaken = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    fail(1, isTaken ? `port ${port} is in use; give another, or leave out --port` : messageOf(error));
  }
}
