// What the track view needs from the server.
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';

import { messageOf } from '../../shared/errors.ts';
import type { JsonObject } from '../../shared/json.ts';
import type { Layout } from '../../shared/protocol.ts';
import { stemsOf } from '../../shared/stems.ts';
import { versionOfFile } from '../bank/disk.ts';
import { addressOf, send } from '../server.ts';
import { Waveform } from './waveform.ts';

/** Each file of a track, with its version. */
const filesOf = (track: JsonObject) =>
  stemsOf(track)
    .flatMap(({ intro, file }) => [intro, file].filter(Boolean))
    .map((file) => [file, versionOfFile(file)] as const);

/** The last layout stays until the next has come. */
export function useLayout(track: JsonObject): { layout?: Layout; failure?: string } {
  const [answer, setAnswer] = useState({});
  // It runs with the edit, and not after the next frame, so that no answer about an earlier edit can come in between.
  useLayoutEffect(() => {
    const life = new AbortController();
    send<Layout>('POST', addressOf('layout'), { track }, life.signal).then(
      (layout) => life.signal.aborted || setAnswer({ layout }),
      (error) => life.signal.aborted || setAnswer({ failure: messageOf(error) }),
    );
    return () => life.abort();
  }, [JSON.stringify([track, filesOf(track)])]);
  return answer;
}

/** By file: its waveform, or why it has none. */
export type Waveforms = ReadonlyMap<string, Waveform | string>;

export function useWaveforms(track: JsonObject): Waveforms {
  const [waveforms, setWaveforms] = useState<Waveforms>(new Map());
  const loadedVersions = useMemo(() => new Map<string, string>(), []);
  const files = filesOf(track);
  useEffect(() => {
    const life = new AbortController();
    // One at a time, since a browser has only six connections to a server, and the engine needs the rest.
    void (async () => {
      for (const [file, version] of files) {
        if (loadedVersions.get(file) === version) continue;
        const outcome = await Waveform.load(file, version, life.signal).catch(messageOf);
        if (life.signal.aborted) return;
        loadedVersions.set(file, version);
        setWaveforms((known) => new Map(known).set(file, outcome));
      }
    })();
    return () => life.abort();
  }, [JSON.stringify(files)]);
  return waveforms;
}
