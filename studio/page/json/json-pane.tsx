// The bank's text, beside the forms.
import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import { searchKeymap } from '@codemirror/search';
import { EditorState } from '@codemirror/state';
import {
  Decoration,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  MatchDecorator,
  ViewPlugin,
} from '@codemirror/view';
import { useSignalEffect } from '@preact/signals';
import { tags } from '@lezer/highlight';
import { useLayoutEffect, useRef } from 'preact/hooks';

import { type JsonPath, keysOfPointer } from '../../shared/json.ts';
import type { Finding } from '../../shared/protocol.ts';
import { editor, setEditorFeatures, tree } from '../bank/document.ts';
import { findings } from '../bank/findings.ts';
import { selected, showsJson } from '../bank/selection.ts';
import { endOf, nearestMember, valueOf } from '../bank/tree.ts';
import { complete, helpOnHover } from './language.ts';

const highlighting = HighlightStyle.define([
  { tag: tags.string, color: '#9fd8e2' },
  { tag: tags.number, color: '#f5b14c' },
  { tag: [tags.bool, tags.null], color: '#c9a8ff' },
  { tag: tags.comment, color: '#8f97a6', fontStyle: 'italic' },
]);

const keyMark = Decoration.mark({ class: 'key' });
const keyMatcher = new MatchDecorator({
  // Comments and other texts are matched too, so that nothing within them is taken for a key.
  regexp: /\/\/.*|"(?:\\.|[^"\\])*"(\s*:)?/g,
  decoration: ([, colon]) => (colon ? keyMark : null),
});
/** JavaScript's grammar takes a quoted key for any other text. */
const keyHighlighting = ViewPlugin.define(
  (view) => ({
    keys: keyMatcher.createDeco(view),
    update(update) {
      this.keys = keyMatcher.updateDeco(update, this.keys);
    },
  }),
  { decorations: ({ keys }) => keys },
);

setEditorFeatures([
  // A bank is a JavaScript expression, and that grammar knows comments, as JSON's does not.
  javascriptLanguage.configure({ top: 'SingleExpression' }),
  syntaxHighlighting(highlighting),
  keyHighlighting,
  lineNumbers(),
  lintGutter(),
  highlightActiveLine(),
  bracketMatching(),
  closeBrackets(),
  autocompletion({ override: [complete], icons: false }),
  helpOnHover,
  keymap.of([{ key: 'Tab', run: acceptCompletion }, ...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap]),
  EditorState.tabSize.of(2),
  EditorView.lineWrapping,
  EditorView.darkTheme.of(true),
  EditorView.contentAttributes.of({ 'aria-label': 'The bank as JSON' }),
]);

/** A whole object is marked only at its key or its opening bracket. */
function rangeAt(path: JsonPath) {
  const member = nearestMember(tree.peek().root, path);
  if (!member) return { from: 0, to: Math.min(1, editor.state.doc.length) };
  const value = valueOf(member);
  return { from: member.offset, to: value?.children ? value.offset + 1 : endOf(member) };
}

function rangeOf({ at, line, column = 1 }: Finding) {
  if (line === undefined) return rangeAt(keysOfPointer(at));
  const { from, to } = editor.state.doc.line(Math.min(line, editor.state.doc.lines));
  return { from: Math.min(from + column - 1, to), to: Math.min(from + column, to) };
}

function moveCursorTo(offset: number) {
  editor.dispatch({ selection: { anchor: offset }, effects: EditorView.scrollIntoView(offset, { y: 'center' }) });
}

export function showInJson(finding: Finding) {
  showsJson.value = true;
  // The pane may have yet to be rendered.
  requestAnimationFrame(() => {
    moveCursorTo(rangeOf(finding).from);
    editor.focus();
  });
}

export function JsonPane() {
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => pane.current?.append(editor.dom), []);
  useSignalEffect(() => {
    const diagnosticOf = (finding: Finding): Diagnostic => ({
      ...rangeOf(finding),
      severity: finding.severity === 'note' ? 'info' : finding.severity,
      message: finding.message,
    });
    editor.dispatch(setDiagnostics(editor.state, findings.value.map(diagnosticOf)));
  });
  useSignalEffect(() => {
    if (selected.value && !editor.hasFocus) moveCursorTo(rangeAt(selected.value).from);
  });
  return <aside ref={pane} class="json" aria-label="JSON" />;
}
