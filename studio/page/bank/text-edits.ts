// Edits to a bank's text that leave all else as it was. jsonc-parser finds the places. Its own `modify` is not used,
// since that lays out the lines it touches afresh, and removes the comments beside a member that it removes.
import { applyEdits, type Edit, type Node } from 'jsonc-parser';

import { isObject, type Json, type JsonPath } from '../../shared/json.ts';
import { endOf, memberOf, nodeAt, parse, valueOf } from './tree.ts';

/** These match at `lastIndex`, which is always between tokens. */
const UP_TO_COMMA = /(?:\s|\/\/[^\n]*(?![^\n])|\/\*(?:[^*]|\*(?!\/))*\*\/)*,/y;
const COMMENTS_ON_LINE = /(?:[ \t]*(?:\/\/[^\r\n]*|\/\*(?:[^*]|\*(?!\/))*\*\/))*/y;

const insertion = (offset: number, content: string): Edit => ({ offset, length: 0, content });
const removal = (start: number, end: number): Edit => ({ offset: start, length: end - start, content: '' });

/** On one line, as banks are mostly written. */
export function write(value: Json): string {
  if (Array.isArray(value)) return `[${value.map(write).join(', ')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).flatMap(([key, each]) => (each === undefined ? [] : writeMember(key, each)));
  return `{${members.join(', ')}}`;
}

const writeMember = (key: string | number, value: Json) =>
  typeof key === 'string' ? `${JSON.stringify(key)}: ${write(value)}` : write(value);

function endOfMatch(pattern: RegExp, text: string, offset: number): number | undefined {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

const afterComma = (text: string, member: Node) => endOfMatch(UP_TO_COMMA, text, endOf(member));

/** The end of a member, its comma, and the comments that follow on that line. */
function afterRemarks(text: string, member: Node): number {
  const offset = afterComma(text, member) ?? endOf(member);
  return endOfMatch(COMMENTS_ON_LINE, text, offset) ?? offset;
}

const lineStartOf = (text: string, offset: number) => text.slice(0, offset).lastIndexOf('\n') + 1;
const indentAt = (text: string, offset: number) => /^[ \t]*/.exec(text.slice(lineStartOf(text, offset)))?.[0] ?? '';
const startsLine = (text: string, node: Node) => text.slice(lineStartOf(text, node.offset), node.offset).trim() === '';
const indentStepOf = (text: string) => /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';

/** The bank's own lists and tables have a line for each entry, and all else stays on one. */
const hasEntryLines = (path: JsonPath) => path.length <= 1 || (path[0] === 'channels' && path.length === 3);

function insertFirst(text: string, container: Node, path: JsonPath, member: string): Edit[] {
  const inside = text.slice(container.offset + 1, endOf(container) - 1);
  const indent = indentAt(text, container.offset);
  const line = `\n${indent}${indentStepOf(text)}${member}`;
  if (inside.includes('\n')) return [insertion(container.offset + 1 + inside.lastIndexOf('\n'), line)];
  return [insertion(endOf(container) - 1, hasEntryLines(path) ? `${line}\n${indent}` : member)];
}

function insertMember(text: string, container: Node, path: JsonPath, index: number, member: string): Edit[] {
  const members = container.children ?? [];
  const [previous, next] = [members[index - 1], members[index]];
  const neighbour = previous ?? next;
  if (!neighbour) return insertFirst(text, container, path, member);
  const hasComma = !previous || afterComma(text, previous) !== undefined;
  if (!startsLine(text, neighbour)) {
    return [previous ? insertion(endOf(previous), `, ${member}`) : insertion(neighbour.offset, `${member}, `)];
  }
  const line = `\n${indentAt(text, neighbour.offset)}${member}${hasComma ? ',' : ''}`;
  if (!previous) return [insertion(endOfMatch(COMMENTS_ON_LINE, text, container.offset + 1) ?? 0, line)];
  const offset = afterRemarks(text, previous);
  if (hasComma) return [insertion(offset, line)];
  if (offset === endOf(previous)) return [insertion(offset, `,${line}`)];
  return [insertion(endOf(previous), ','), insertion(offset, line)];
}

/** Adds an item to a list, which is made if there is none. Left out, `index` is its end. */
export function insertItem(text: string, path: JsonPath, value: Json, index = Infinity): string {
  const list = nodeAt(parse(text).root, path);
  if (list?.type !== 'array') return insertItem(setValue(text, path, []), path, value);
  return applyEdits(text, insertMember(text, list, path, Math.min(index, list.children?.length ?? 0), write(value)));
}

/** Makes whatever is missing on the way to it. */
export function setValue(text: string, path: JsonPath, value: Json): string {
  const { root } = parse(text);
  const node = nodeAt(root, path);
  const [outer, key] = [path.slice(0, -1), path.at(-1)];
  if (node) return applyEdits(text, [{ offset: node.offset, length: node.length, content: write(value) }]);
  if (key === undefined) return write(value);
  if (typeof key === 'number') return insertItem(text, outer, value);
  const container = nodeAt(root, outer);
  if (container?.type !== 'object') return setValue(setValue(text, outer, {}), path, value);
  const count = container.children?.length ?? 0;
  return applyEdits(text, insertMember(text, container, outer, count, writeMember(key, value)));
}

/** Comments beside it stay, since nothing can tell whether they were only about it. */
export function removeValue(text: string, path: JsonPath): string {
  const container = nodeAt(parse(text).root, path.slice(0, -1));
  const key = path.at(-1) ?? '';
  const member = memberOf(container, key);
  if (!member) return text;
  const previous = container?.children?.[container.children.indexOf(member) - 1];
  const ownComma = afterComma(text, member);
  const comma = ownComma ?? (previous && afterComma(text, previous));
  const hasCommaAtEnd = ownComma === endOf(member) + 1;
  let [start, end] = [member.offset, endOf(member) + (hasCommaAtEnd ? 1 : 0)];
  const spacesAfter = /^[ \t]*/.exec(text.slice(end))?.[0].length ?? 0;
  const lineEnd = /^\r?\n/.exec(text.slice(end + spacesAfter))?.[0];
  if (lineEnd && startsLine(text, member))
    [start, end] = [lineStartOf(text, start), end + spacesAfter + lineEnd.length];
  else if (!lineEnd && (ownComma || startsLine(text, member))) end += spacesAfter;
  else while (text[start - 1] === ' ') start--;

  const edits = [removal(start, end), ...(comma && !hasCommaAtEnd ? [removal(comma - 1, comma)] : [])];
  const edited = applyEdits(text, edits);
  // An earlier value of the same key would now come into force.
  return typeof key === 'string' ? removeValue(edited, path) : edited;
}

export function renameKey(text: string, path: JsonPath, name: string): string {
  const key = memberOf(nodeAt(parse(text).root, path.slice(0, -1)), path.at(-1) ?? '')?.children?.[0];
  return key ? applyEdits(text, [{ offset: key.offset, length: key.length, content: JSON.stringify(name) }]) : text;
}

/** Turns a short form, such as a track that is only a file's name, into an object that has it under `key`. */
export function expand(text: string, path: JsonPath, key: string): string {
  const node = nodeAt(parse(text).root, path);
  if (!node || node.type === 'object') return text;
  return applyEdits(text, [insertion(node.offset, `{${JSON.stringify(key)}: `), insertion(endOf(node), '}')]);
}

/** Swaps an item with the next. Where each has lines of its own, the comments above and beside it move with it. */
export function swapWithNext(text: string, path: JsonPath, index: number): string {
  const list = nodeAt(parse(text).root, path);
  const [first, second] = [valueOf(memberOf(list, index)), valueOf(memberOf(list, index + 1))];
  if (!list || !first || !second) return text;
  const hasLines = (item: Node) => startsLine(text, item) && /^[ \t]*\r?\n/.test(text.slice(afterRemarks(text, item)));
  const movesComments = hasLines(first) && hasLines(second);
  const partsOf = (item: Node, previous?: Node): [number, number][] => {
    if (!movesComments) return [[item.offset, endOf(item)]];
    const above = previous ? afterRemarks(text, previous) : endOfMatch(COMMENTS_ON_LINE, text, list.offset + 1);
    return [
      [above ?? item.offset, endOf(item)],
      [afterComma(text, item) ?? endOf(item), afterRemarks(text, item)],
    ];
  };
  const parts = [...partsOf(first, list.children?.[index - 1]), ...partsOf(second, first)];
  const texts = parts.map((part) => text.slice(...part));
  return parts.reduceRight(
    (edited, [start, end], at) =>
      edited.slice(0, start) + texts[(at + parts.length / 2) % parts.length] + edited.slice(end),
    text,
  );
}
