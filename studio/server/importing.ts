import fs from 'node:fs';
import path from 'node:path';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

import { AUDIO_EXTENSION } from '../shared/file-names.ts';
import type { Folder } from './folder.ts';
import { Refusal } from './refusal.ts';

/** Copies in a file that was dropped on the page. It never replaces one, and leaves no half of one behind. */
export async function importFile(folder: Folder, name: string, contents: Readable): Promise<void> {
  if (!AUDIO_EXTENSION.test(name)) {
    throw new Refusal(415, `${name}: Segue plays WAV, FLAC, Ogg, Opus, MP3 and tracker modules; export it as one`);
  }
  const place = folder.resolve(name);
  fs.mkdirSync(path.dirname(place), { recursive: true });
  await folder.withScratchFile(path.dirname(place), async (scratch) => {
    await pipeline(contents, fs.createWriteStream(scratch, { flags: 'wx' }));
    if (fs.existsSync(place)) throw new Refusal(409, `${name}: the folder already has a file of that name`);
    fs.renameSync(scratch, place);
  });
}
