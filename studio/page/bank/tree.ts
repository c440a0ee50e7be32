import { type Node, type ParseError, parseTree } from 'jsonc-parser';

import type { JsonPath } from '../../shared/json.ts';

/** A trailing comma is a mistake to the engine, but leaves no doubt about what the forms should show. */
export function parse(text: string): { root?: Node; isSound: boolean } {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  return { root, isSound: errors.length === 0 && root?.type === 'object' };
}

export const endOf = (node: Node) => node.offset + node.length;

/** A list's item or an object's property. Of a key that is written twice, the engine takes the last. */
export function memberOf(container: Node | undefined, key: string | number): Node | undefined {
  if (container?.type === 'array') return container.children?.[Number(key)];
  if (container?.type !== 'object') return undefined;
  return container.children?.findLast((property) => property.children?.[0]?.value === key);
}

export const valueOf = (member: Node | undefined) => (member?.type === 'property' ? member.children?.[1] : member);

export const nodeAt = (root: Node | undefined, path: JsonPath) =>
  path.reduce((node, key) => valueOf(memberOf(node, key)), root);

/** The member at a path, or else the nearest one that contains that place. */
export function nearestMember(root: Node | undefined, path: JsonPath): Node | undefined {
  let nearest: Node | undefined;
  for (const key of path) {
    const member = memberOf(nearest ? valueOf(nearest) : root, key);
    if (!member) break;
    nearest = member;
  }
  return nearest;
}
