// Values as people type them into a field: `fight`, `3`, `true`, `[0.9, 1.1]`.
import type { Json } from '../../shared/json.ts';
import { write } from '../bank/text-edits.ts';

/** What is not JSON is a text, and an empty field is no value. */
export function fromTyped(typed: string): Json | undefined {
  const text = typed.trim();
  if (text === '') return undefined;
  if (/^[-+]?(\d+\.?\d*|\.\d+)$/.test(text)) return Number(text);
  try {
    return JSON.parse(text) as Json;
  } catch {
    return text;
  }
}

/** A text that would be read back as something else, such as "2", keeps its quotes. */
export function toTyped(value: Json | undefined): string {
  if (value === undefined) return '';
  return typeof value === 'string' && fromTyped(value) === value ? value : write(value);
}
