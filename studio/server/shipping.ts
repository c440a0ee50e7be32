// `segue init` and `segue build`, kept within the folder.
import { findFileMentions } from '../shared/file-mentions.ts';
import { isSkipped } from '../shared/file-names.ts';
import type { BuildRequest } from '../shared/protocol.ts';
import type { BankFile } from './bank-file.ts';
import { type CommandOptions, runCommand } from './command.ts';
import type { Folder } from './folder.ts';
import { Refusal } from './refusal.ts';

function refuseIfOutside([first]: string[]) {
  if (first !== undefined) throw new Refusal(403, `${first}: it leads outside the folder that the studio has open`);
}

export async function init(folder: Folder, signal: AbortSignal): Promise<string> {
  refuseIfOutside(folder.linksLeadingOut('.', isSkipped));
  const { succeeded, output, errors } = await runCommand(['init', '.'], { cwd: folder.root, signal });
  if (!succeeded) throw new Refusal(422, errors || 'segue init was stopped');
  return output + errors;
}

export function build(folder: Folder, bank: BankFile, request: BuildRequest, listener: Omit<CommandOptions, 'cwd'>) {
  const files = findFileMentions(bank.read()?.text ?? '').map(({ file }) => file);
  // The command leaves a whole URL as it is, and reads nothing for it.
  refuseIfOutside(files.filter((file) => !file.includes('://') && !folder.holds(file)));
  refuseIfOutside(folder.linksLeadingOut(request.folder));
  // With "./" in front, no name can be taken for an option.
  const output = `./${folder.nameOf(folder.resolve(request.folder))}`;
  const options = ['--codec', request.codec, ...(request.hash ? ['--hash'] : [])];
  return runCommand(['build', `./${bank.name}`, '-o', output, ...options], { cwd: folder.root, ...listener });
}
