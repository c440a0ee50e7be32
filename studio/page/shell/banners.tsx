import { X } from 'lucide-preact';

import { downloadCopy, folder, hasBank, hasConflict, isConnected, isUnsaved, loadDiskVersion } from '../bank/disk.ts';
import { tree } from '../bank/document.ts';
import { showsJson } from '../bank/selection.ts';
import { Button } from '../forms/controls.tsx';
import { dismiss, notices } from '../notices.ts';

export function Banners() {
  const download = <Button onClick={downloadCopy}>Download my version</Button>;
  return (
    <>
      {!isConnected.value && (
        <div class="banner" role="alert">
          <span>The studio’s server has stopped, so nothing can be saved. Start it again for a new page.</span>
          {isUnsaved.value && download}
        </div>
      )}
      {hasConflict.value && (
        <div class="banner" role="alert">
          <span>
            {folder.value?.bankName} has changed on disk, and will not be overwritten. Your edits are still here.
          </span>
          <Button title="Undo brings yours back" onClick={loadDiskVersion}>
            Load the disk’s version
          </Button>
          {download}
        </div>
      )}
      {hasBank.value && !tree.value.isSound && !showsJson.value && (
        <div class="banner" role="alert">
          <span>The bank has a syntax error, so the forms wait until that is mended.</span>
          <Button onClick={() => (showsJson.value = true)}>Show the JSON</Button>
        </div>
      )}
    </>
  );
}

export function Notices() {
  return (
    <div class="notices">
      {notices.value.map((notice) => (
        <div key={notice} role="alert">
          <span>{notice}</span>
          <Button icon={X} kind="quiet" title="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}
