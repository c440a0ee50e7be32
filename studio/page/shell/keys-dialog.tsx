import { Dialog } from './dialog.tsx';

const KEYS = [
  ['Space', 'Play or stop the track, or elsewhere the game'],
  ['1 to 6', 'Go to a view'],
  ['J', 'Show or hide the JSON'],
  ['Ctrl+Space', 'Complete, in the JSON'],
  ['Ctrl+S', 'Save'],
  ['Ctrl+Z, Ctrl+Shift+Z', 'Undo and redo'],
  ['↑ ↓', 'Go through the list'],
  ['L', 'Hear the loop’s seam'],
  ['T', 'Tap the tempo'],
  ['M', 'Add a marker'],
  [', .', 'Move the cursor'],
  ['+ − 0', 'Zoom in, out, and to the whole track'],
  ['Ctrl+wheel, Shift+wheel', 'Zoom and scroll'],
  ['← → on a point', 'Move it. With Alt, also in a drag, it does not snap'],
  ['Delete on a point', 'Put it back to its default'],
];

export function KeysDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Keys" onClose={onClose}>
      <dl>{KEYS.flatMap(([keys, meaning]) => [<dt key={keys}>{keys}</dt>, <dd key={meaning}>{meaning}</dd>])}</dl>
    </Dialog>
  );
}
