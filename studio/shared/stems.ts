import { asArray, asObject, asText, type Json, type JsonObject } from './json.ts';

export interface Stem {
  file: string;
  /** Empty if it has none. */
  intro: string;
  /** Its place among the track's `layers`. The track's own file has none. */
  layer?: number;
  definition: JsonObject;
}

/** A track or a sound in its long form. */
export const withFileKey = (entry: Json | undefined): JsonObject =>
  typeof entry === 'string' ? { file: entry } : asObject(entry);

export function stemsOf(track: JsonObject): Stem[] {
  const stemOf = (definition: JsonObject, layer?: number) => ({
    file: asText(definition.file),
    intro: asText(definition.intro),
    layer,
    definition,
  });
  const layers = asArray(track.layers).map((layer, index) => stemOf(asObject(layer), index));
  return track.file === undefined ? layers : [stemOf({ file: track.file, intro: track.intro }), ...layers];
}

/** The same track, with its own file as one more layer, and each layer as `layerOf` makes it. */
export function withStems(track: JsonObject, stems: Stem[], layerOf?: (stem: Stem, index: number) => JsonObject) {
  const layers = stems.map((stem, index) => ({
    file: stem.file,
    intro: stem.intro || undefined,
    ...layerOf?.(stem, index),
  }));
  return { ...track, file: undefined, intro: undefined, layers };
}
