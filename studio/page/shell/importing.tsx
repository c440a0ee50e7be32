import { FolderInput } from 'lucide-preact';
import { useRef } from 'preact/hooks';

import { importFiles } from '../bank/disk.ts';
import { Button } from '../forms/controls.tsx';

export function ImportButton() {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={FolderInput} onClick={() => input.current?.click()}>
        Copy files in…
      </Button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={(event) => importFiles(event.currentTarget.files ?? [])}
      />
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
    void importFiles(event.dataTransfer?.files ?? []);
  };
  // Ahead of the JSON editor, which would paste the file as text.
  addEventListener('drop', onDrop, { capture: true });
}
