// Completion and help in the JSON editor, from the bank's schema and the names that are at hand.
import { type Completion, type CompletionContext, type CompletionResult, snippet } from '@codemirror/autocomplete';
import { hoverTooltip } from '@codemirror/view';
import {
  type CompletionItem,
  CompletionItemKind,
  getLanguageService,
  type JSONSchema,
  TextDocument,
} from 'vscode-json-languageservice';

import bankSchema from '../../../schema/bank.schema.json';
import { masters } from '../bank/disk.ts';
import { musicNames, namesIn } from '../bank/edits.ts';
import { mentionedFacts } from '../game/facts.ts';

const service = getLanguageService({});

function schemaWithNames(): JSONSchema {
  const schema = structuredClone(bankSchema);
  const { path, rule, transition, member, members, musicOrSilence, when } = schema.definitions;
  const offer = (examples: unknown[], ...places: object[]) => places.map((place) => Object.assign(place, { examples }));
  offer(masters.value, path);
  offer(musicNames(), rule.properties.play, member.properties.play, members.items, musicOrSilence);
  offer(musicNames(), schema.properties.pause.properties.play);
  offer(namesIn('tracks'), transition.properties.via);
  offer(namesIn('sounds'), rule.properties.sound, schema.properties.buttons.properties.sound);
  const facts = mentionedFacts.value.map(({ name, values }) => [name, { examples: values }]);
  Object.assign(when, { properties: Object.fromEntries(facts) });
  return schema as unknown as JSONSchema;
}

function analyse(text: string) {
  // With a "$schema" of its own, the service would look for that file in place of this schema.
  const document = TextDocument.create('bank:audio.json', 'jsonc', 0, text.replace('"$schema"', '"$Schema"'));
  service.configure({ schemas: [{ uri: 'bank:schema', fileMatch: ['*'], schema: schemaWithNames() }] });
  return { document, parsed: service.parseJSONDocument(document) };
}

/** From the language server protocol's form of a snippet to CodeMirror's. */
const toTemplate = (text: string) =>
  text.replace(/\\([\\$}])|\$(\d)/g, (_, escaped?: string, stop?: string) => escaped ?? `\${${stop}}`);

export async function complete({ state, pos, explicit }: CompletionContext): Promise<CompletionResult | null> {
  if (!explicit && !/["\w]/.test(state.sliceDoc(pos - 1, pos))) return null;
  const { document, parsed } = analyse(state.doc.toString());
  const items = (await service.doComplete(document, document.positionAt(pos), parsed))?.items ?? [];
  const edit = items[0]?.textEdit;
  if (!edit || !('range' in edit)) return null;
  const [start, end] = [document.offsetAt(edit.range.start), document.offsetAt(edit.range.end)];
  const charactersAfter = end - pos;
  const hasColon = /^\s*:/.test(state.sliceDoc(end, end + 16));
  const optionOf = ({ label, kind, textEdit, documentation }: CompletionItem): Completion => {
    const inserted = textEdit?.newText ?? label;
    // The service leaves the colon out after a key that takes values of several types.
    const lacksColon = kind === CompletionItemKind.Property && !hasColon && !inserted.includes('": ');
    // Without a field at its end, a snippet would leave the cursor in front of it.
    const apply = snippet(toTemplate(`${inserted}${lacksColon ? ': ' : ''}${/\$[{\d]/.test(inserted) ? '' : '$1'}`));
    return {
      label: label.replace(/^"(.*)"$/, '$1'),
      info: typeof documentation === 'string' ? documentation : documentation?.value,
      apply: (view, completion, _from, to) => apply(view, completion, start, to + charactersAfter),
    };
  };
  const from = Math.min(pos, state.sliceDoc(start, start + 1) === '"' ? start + 1 : start);
  return { from, options: items.map(optionOf) };
}

export const helpOnHover = hoverTooltip(async (view, pos) => {
  const { document: json, parsed } = analyse(view.state.doc.toString());
  const hover = await service.doHover(json, json.positionAt(pos), parsed);
  const help = [hover?.contents ?? []].flat().join(' ').replace(/\\(.)/g, '$1');
  if (!help) return null;
  return { pos, create: () => ({ dom: Object.assign(document.createElement('p'), { textContent: help }) }) };
});
