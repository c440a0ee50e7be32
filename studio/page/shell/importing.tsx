import { type FileWithPath, fromEvent } from 'file-selector';
import { FolderInput } from 'lucide-preact';
import { useRef } from 'preact/hooks';

import { AUDIO_EXTENSION, isSkipped } from '../../shared/file-names.ts';
import { Button } from '../forms/controls.tsx';
import { report } from '../notices.ts';
import { addressOf, request } from '../server.ts';

/** Copies in what was chosen or dropped. Of a folder it takes the audio, which keeps its paths. */
async function importFrom(event: Event) {
  const files = ((await fromEvent(event)) as FileWithPath[])
    .map((file) => ({ file, path: file.relativePath.replace(/^\.?\//, '') }))
    .filter(({ path }) => !path.includes('/') || (AUDIO_EXTENSION.test(path) && !path.split('/').some(isSkipped)));
  if (files.length === 0 && event.type === 'drop') throw new Error('There is no audio file in what was dropped.');
  for (const { file, path } of files) {
    await request(addressOf('file', { path }), { method: 'PUT', body: file }).catch(report);
  }
}

export function ImportButton() {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={FolderInput} onClick={() => input.current?.click()}>
        Copy files in…
      </Button>
      <input ref={input} type="file" multiple hidden onChange={(event) => importFrom(event).catch(report)} />
    </>
  );
}

/** Left to itself, the browser would leave the page for the file. */
export function takeDroppedFiles() {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files');
  addEventListener('dragover', (event) => void (hasFiles(event) && event.preventDefault()));
  const onDrop = (event: DragEvent) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    importFrom(event).catch(report);
  };
  // Ahead of the JSON editor, which would paste the file as text.
  addEventListener('drop', onDrop, { capture: true });
}
