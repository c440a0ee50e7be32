// The forms take their keys, limits, defaults and help from the bank's schema.
import bankSchema from '../../../schema/bank.schema.json';
import { type Json, keysOfPointer, valueAt } from '../../shared/json.ts';

export interface Schema {
  $ref?: string;
  description?: string;
  type?: string;
  enum?: string[];
  default?: Json;
  minimum?: number;
  maximum?: number;
  required?: string[];
  properties?: Record<string, Schema>;
  /** The definition that it refers to, such as `path` or `when`. */
  kind?: string;
}

export type Definition = 'track' | 'layer' | 'playlist' | 'sound' | 'rule' | 'transition';

function resolve(schema: Schema): Schema {
  if (!schema.$ref) return schema;
  const keys = keysOfPointer(schema.$ref);
  return { kind: keys.at(-1), ...resolve(valueAt(bankSchema as Json, keys) as Schema), ...schema };
}

export function schemaOfKeys(definition: Definition): Map<string, Schema> {
  const { properties = {} } = bankSchema.definitions[definition] as Schema;
  return new Map(Object.entries(properties).map(([key, schema]) => [key, resolve(schema)]));
}

/** The default, which some keys give only in their description. */
export function defaultOf(schema: Schema): string {
  return String(schema.default ?? /Left out, (\d+)\b/.exec(schema.description ?? '')?.[1] ?? '');
}
