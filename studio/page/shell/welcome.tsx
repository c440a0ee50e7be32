// The first screen of a folder that has no bank.
import { signal } from '@preact/signals';
import { AudioLines, Sparkles } from 'lucide-preact';
import { useState } from 'preact/hooks';

import type { FolderState } from '../../shared/protocol.ts';
import { createEmptyBank, followDisk, masters } from '../bank/disk.ts';
import { Button } from '../forms/controls.tsx';
import { report } from '../notices.ts';
import { addressOf, send } from '../server.ts';
import { countOf } from '../wording.ts';
import { ImportButton } from './importing.tsx';

/** What `segue init` said that it guessed. */
export const guesses = signal('');

const NAMING = [
  ['battle_drums, battle_brass', 'Files of one length become the stems of a track.'],
  ['town_intro, town_loop', 'An intro, then a loop.'],
  ['step1, step2, step3', 'Short, numbered files become one sound that varies.'],
  ['chase_140bpm', 'A tempo in the name gives the track its bars.'],
];

export function Welcome({ folder }: { folder: FolderState }) {
  const [isBusy, setBusy] = useState(false);
  const files = masters.value;
  const init = async () => {
    setBusy(true);
    try {
      guesses.value = await send<string>('POST', addressOf('init'), {});
      await followDisk();
    } catch (error) {
      report(error);
    }
    setBusy(false);
  };
  return (
    <main class="welcome">
      <img src="icon.svg" alt="" width="44" height="44" />
      <h1>{files.length > 0 ? 'Turn these files into a score' : 'Start with your music'}</h1>
      <p>
        <code>{folder.folder}</code> has no bank yet. A bank is one text file that says what plays when.
      </p>
      <div class="drop">
        {files.length === 0 && <AudioLines size={32} aria-hidden="true" />}
        <ul aria-label="Audio files">
          {files.map((file) => (
            <li key={file}>{file}</li>
          ))}
        </ul>
        <p>Drop WAV, FLAC, Ogg, Opus or MP3 files here, or folders of them. Or export them into the folder.</p>
        <ImportButton />
      </div>
      <div class="row">
        <Button icon={Sparkles} kind="primary" disabled={files.length === 0 || isBusy} onClick={init}>
          {isBusy
            ? 'Reading the files…'
            : `Make a bank from ${files.length > 0 ? countOf(files.length, 'file') : 'them'}`}
        </Button>
        <Button disabled={isBusy} onClick={() => createEmptyBank().catch(report)}>
          Start with an empty bank
        </Button>
      </div>
      <dl>{NAMING.flatMap(([names, meaning]) => [<dt key={names}>{names}</dt>, <dd key={meaning}>{meaning}</dd>])}</dl>
    </main>
  );
}
