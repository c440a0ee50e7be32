import { effect } from '@preact/signals';
import { render } from 'preact';

import { folder, isUnsaved, save, watchFolder } from './bank/disk.ts';
import { redoEdit, undoEdit } from './bank/document.ts';
import { keepChecking } from './bank/findings.ts';
import { App } from './shell/app.tsx';
import { takeDroppedFiles } from './shell/importing.tsx';
import { commitTyping, markClickedButtons } from './shell/keys.ts';

addEventListener('keydown', (event) => {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !['s', 'y', 'z'].includes(key)) return;
  // What has been typed and not yet entered is undone by its own field.
  const isTyping = (event.target as Element).closest('dialog, .cm-panels, [data-uncommitted]');
  if (isTyping && key !== 's') return;
  event.preventDefault();
  if (key === 's') {
    commitTyping();
    void save();
  } else if (key === 'y' || event.shiftKey) redoEdit();
  else undoEdit();
});

addEventListener('beforeunload', (event) => {
  commitTyping();
  if (isUnsaved.peek()) event.preventDefault();
});

effect(() => {
  document.title = `${isUnsaved.value ? '● ' : ''}${folder.value?.bankName ?? ''} · Segue studio`;
});

markClickedButtons();
takeDroppedFiles();
watchFolder();
keepChecking();
render(<App />, document.body);
