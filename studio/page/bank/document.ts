// The bank's text, which is the only state of the bank. Forms and the JSON editor both edit it, with one history.
import { history, isolateHistory, redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import { Compartment, EditorState, type Extension } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { computed, signal } from '@preact/signals';
import { getNodeValue } from 'jsonc-parser';

import type { JsonObject } from '../../shared/json.ts';
import { parse } from './tree.ts';

const MAX_UNDO_STEPS = 10_000;

const features = new Compartment();
let featuresInForce: Extension = [];

function stateOf(doc: string): EditorState {
  const extensions = [
    history({ minDepth: MAX_UNDO_STEPS }),
    // Left to itself, the editor would turn the CRs of a file with mixed line ends into LFs.
    EditorState.lineSeparator.of('\n'),
    EditorView.clipboardInputFilter.of((pasted) => pasted.replaceAll('\r\n', '\n')),
    EditorView.updateListener.of((update) => update.docChanged && (state.value = update.state)),
    features.of(featuresInForce),
  ];
  return EditorState.create({ doc, extensions });
}

const state = signal(stateOf(''));
export const editor = new EditorView({ state: state.peek() });

export const text = computed(() => state.value.doc.toString());
export const tree = computed(() => parse(text.value));
export const canUndo = computed(() => undoDepth(state.value) > 0);
export const canRedo = computed(() => redoDepth(state.value) > 0);

let lastSoundBank: JsonObject = {};
/** While the text has a syntax error, this is the bank as it last was without one. */
export const bank = computed(() => {
  const { root, isSound } = tree.value;
  if (root && isSound) lastSoundBank = getNodeValue(root);
  return lastSoundBank;
});

export function setEditorFeatures(extension: Extension) {
  featuresInForce = extension;
  editor.dispatch({ effects: features.reconfigure(extension) });
}

/** Starts on a text, with nothing to undo. */
export function startDocument(doc: string) {
  editor.setState(stateOf(doc));
  state.value = editor.state;
}

/** One step of the history. Only what differs is replaced, so the findings' marks stay where they are. */
export function replaceText(after: string) {
  const before = text.peek();
  if (after === before) return;
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  // The JSON shows where a form has edited it, and so does an undo, which goes back to the cursor's place.
  if (!editor.hasFocus) editor.dispatch({ selection: { anchor: head }, scrollIntoView: true });
  editor.dispatch({
    changes: { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) },
    annotations: isolateHistory.of('full'),
  });
}

export const undoEdit = () => undo(editor);
export const redoEdit = () => redo(editor);
