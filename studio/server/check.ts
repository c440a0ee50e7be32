import { applyEdits } from 'jsonc-parser';
import fs from 'node:fs';
import path from 'node:path';

import { findFileMentions } from '../shared/file-mentions.ts';
import { isWithin, type JsonPath, pointerOf } from '../shared/json.ts';
import type { Finding } from '../shared/protocol.ts';
import { runCommand } from './command.ts';
import type { Folder } from './folder.ts';
import { Refusal } from './refusal.ts';

/** The name of no file, which stands in for each that the command is not to read. */
const UNREAD = '.segue-studio-unread';

export interface CheckRequest {
  text: string;
  /** Decoding takes long, so only the files that the bank names within this JSON pointer are read, if it is given. */
  decodes?: string;
}

/** Runs `segue check` on a bank that has not been saved. The copy lies beside the bank, where its paths hold. */
export async function check(folder: Folder, bankName: string, request: CheckRequest, signal: AbortSignal) {
  const mentions = findFileMentions(request.text);
  const outside = mentions.filter(({ file }) => !folder.holdsInAnyCase(file));
  const isWanted = (at: JsonPath) => request.decodes !== undefined && isWithin(pointerOf(at), request.decodes);
  // An empty name is a mistake in the text, and stays to be reported.
  const unread = new Set([...outside, ...mentions.filter(({ file, at }) => file !== '' && !isWanted(at))]);
  const edits = [...unread].map(({ offset, length }) => ({ offset, length, content: `"${UNREAD}"` }));

  const run = (text: string) =>
    folder.withScratchFile(folder.root, async (scratch) => {
      await fs.promises.writeFile(scratch, text, { flag: 'wx' });
      const name = path.basename(scratch);
      const { output, errors } = await runCommand(['check', name, '--json'], { cwd: folder.root, signal });
      if (!output.startsWith('{')) throw new Refusal(500, `segue check failed: ${errors.replaceAll(name, bankName)}`);
      return (JSON.parse(output.replaceAll(name, JSON.stringify(bankName).slice(1, -1))) as { findings: Finding[] })
        .findings;
    });

  const findings = await run(applyEdits(request.text, edits));
  const syntaxError = findings.find(({ line }) => line !== undefined);
  // The stand-ins have moved the columns. With a syntax error the command reads no other file.
  if (syntaxError && edits.length > 0) return run(request.text);
  const refusals = outside.map(({ file, at }): Finding => {
    const message = `${file} lies outside the folder that the studio has open, so it is not read or played here`;
    return { severity: 'warning', message, at: pointerOf(at) };
  });
  return [...findings.filter(({ message }) => !message.includes(UNREAD)), ...refusals];
}
