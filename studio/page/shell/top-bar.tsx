import { Braces, Gamepad2, Keyboard, Package, Redo2, Save, Square, Undo2 } from 'lucide-preact';
import { useState } from 'preact/hooks';

import { gameMode, runGame, stopGame } from '../audio/game-player.ts';
import { folder, isUnsaved, save } from '../bank/disk.ts';
import { canRedo, canUndo, redoEdit, undoEdit } from '../bank/document.ts';
import { SECTIONS, showsJson, view, type View } from '../bank/selection.ts';
import { Button } from '../forms/controls.tsx';
import { BuildDialog } from './build-dialog.tsx';
import { KeysDialog } from './keys-dialog.tsx';
import { useKeys } from './keys.ts';

const VIEWS: View[] = [...SECTIONS, 'game'];

export function TopBar() {
  const [dialog, setDialog] = useState<'build' | 'keys' | undefined>(undefined);
  const isStopped = gameMode.value === 'stopped';
  const toggleGame = isStopped ? runGame : stopGame;
  const toggleJson = () => (showsJson.value = !showsJson.value);
  useKeys({
    ...Object.fromEntries(VIEWS.map((each, index) => [index + 1, () => (view.value = each)])),
    ...(view.value === 'tracks' ? {} : { ' ': toggleGame }),
    j: toggleJson,
    '?': () => setDialog('keys'),
  });
  return (
    <header class="top-bar">
      <div class="brand" title={folder.value?.folder}>
        <img src="icon.svg" alt="Segue studio" width="22" height="22" />
        <span class="name">{folder.value?.bankName}</span>
      </div>
      <nav aria-label="Views">
        {VIEWS.map((each, index) => (
          <button
            key={each}
            title={`${index + 1}`}
            aria-current={view.value === each}
            onClick={() => (view.value = each)}
          >
            {each.replace(/^./, (letter) => letter.toUpperCase())}
          </button>
        ))}
      </nav>
      <Button icon={isStopped ? Gamepad2 : Square} kind={`run ${isStopped ? '' : 'running'}`} onClick={toggleGame}>
        {isStopped ? 'Run the game' : 'Stop the game'}
      </Button>
      <div class="cluster">
        <Button icon={Undo2} kind="quiet" title="Undo" disabled={!canUndo.value} onClick={undoEdit} />
        <Button icon={Redo2} kind="quiet" title="Redo" disabled={!canRedo.value} onClick={redoEdit} />
        <Button icon={Keyboard} kind="quiet" title="Keys (?)" onClick={() => setDialog('keys')} />
        <Button icon={Braces} title="J" pressed={showsJson.value} onClick={toggleJson}>
          JSON
        </Button>
        <Button icon={Save} kind={`save ${isUnsaved.value ? 'primary' : ''}`} title="Ctrl+S" onClick={save}>
          {isUnsaved.value ? 'Save' : 'Saved'}
        </Button>
        <Button icon={Package} onClick={() => setDialog('build')}>
          Build…
        </Button>
      </div>
      {dialog === 'build' && <BuildDialog onClose={() => setDialog(undefined)} />}
      {dialog === 'keys' && <KeysDialog onClose={() => setDialog(undefined)} />}
    </header>
  );
}
