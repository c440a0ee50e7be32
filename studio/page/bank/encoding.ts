/** How a file was saved, apart from its text. */
export interface Encoding {
  hasBom: boolean;
  /** Every line ends in CRLF. In a file that mixes line ends, each CR stays in the text. */
  hasCrLf: boolean;
}

export function decode(file: string): { text: string; encoding: Encoding } {
  const encoding = { hasBom: file.startsWith('\uFEFF'), hasCrLf: file.includes('\r\n') && !/(?<!\r)\n/.test(file) };
  const text = file.slice(encoding.hasBom ? 1 : 0);
  return { text: encoding.hasCrLf ? text.replaceAll('\r\n', '\n') : text, encoding };
}

export const encode = (text: string, { hasBom, hasCrLf }: Encoding) =>
  (hasBom ? '\uFEFF' : '') + (hasCrLf ? text.replaceAll('\n', '\r\n') : text);
