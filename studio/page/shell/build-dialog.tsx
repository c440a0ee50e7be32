import { useEffect, useMemo, useState } from 'preact/hooks';

import { messageOf } from '../../shared/errors.ts';
import type { BuildNews, BuildRequest } from '../../shared/protocol.ts';
import { isUnsaved, save } from '../bank/disk.ts';
import { Select } from '../forms/controls.tsx';
import { addressOf, sendForLines } from '../server.ts';
import { Dialog } from './dialog.tsx';

const STAGES = { building: 'Building. Closing this stops it.', built: 'Built.', failed: 'The build failed.' };

let lastRequest: BuildRequest = { folder: 'build', codec: 'vorbis', hash: false };

export function BuildDialog({ onClose }: { onClose: () => void }) {
  const [request, setRequest] = useState(lastRequest);
  const [outcome, setOutcome] = useState<{ stage: keyof typeof STAGES; text: string } | undefined>(undefined);
  const life = useMemo(() => new AbortController(), []);
  useEffect(() => () => life.abort(), []);
  const change = (changes: Partial<BuildRequest>) => setRequest((lastRequest = { ...request, ...changes }));
  const build = async () => {
    let text = '';
    setOutcome({ stage: 'building', text });
    try {
      if (!(await save())) throw new Error('The bank could not be saved, so nothing was built.');
      for await (const news of sendForLines<BuildNews>(addressOf('build'), request, life.signal)) {
        text += news.text ?? '';
        setOutcome({ stage: news.succeeded === undefined ? 'building' : news.succeeded ? 'built' : 'failed', text });
      }
    } catch (error) {
      setOutcome({ stage: 'failed', text: text + messageOf(error) });
    }
  };
  const isBuilding = outcome?.stage === 'building';
  return (
    <Dialog
      title="Build for the game"
      action={isUnsaved.value ? 'Save and build' : 'Build'}
      canAct={!isBuilding && request.folder.trim() !== ''}
      onAct={build}
      onClose={onClose}
    >
      <p>This compresses the masters into a subfolder, with a bank that plays the same. Hand that to the game.</p>
      <div class="row">
        <label class="field">
          Subfolder
          <input value={request.folder} onInput={(event) => change({ folder: event.currentTarget.value })} />
        </label>
        <label class="field">
          Codec
          <Select
            value={request.codec}
            options={['vorbis', 'opus']}
            wordsFor={(codec) => (codec === 'opus' ? 'Opus: smaller' : 'Vorbis: lighter to play')}
            onChange={(codec) => change({ codec: codec === 'opus' ? 'opus' : 'vorbis' })}
          />
        </label>
      </div>
      <label class="inline">
        <input type="checkbox" checked={request.hash} onChange={() => change({ hash: !request.hash })} />
        Put a hash in each file’s name, for a CDN
      </label>
      {isBuilding && <progress aria-label="Building" />}
      {outcome && (
        <div role="status" class="rows">
          <b class={outcome.stage}>{STAGES[outcome.stage]}</b>
          {outcome.text && <pre ref={(log) => log?.scrollTo(0, log.scrollHeight)}>{outcome.text}</pre>}
        </div>
      )}
    </Dialog>
  );
}
