// Asks an offline engine about tracks and files, so that the page shows just what the game will play.
import fs from 'node:fs';
import { type OfflineAudioService, openOffline } from 'segue-audio';

import type { JsonObject } from '../shared/json.ts';
import type { Layout, PeaksInfo } from '../shared/protocol.ts';
import { stemsOf, withStems } from '../shared/stems.ts';
import type { Folder } from './folder.ts';
import { versionOfFile } from './watcher.ts';

/** The limiter's look ahead, by which the samples lag. */
const RENDER_DELAY_FRAMES = 64;
const MAX_BINS = 500_000;
const MIN_BIN_FRAMES = 4;
const BLOCK_FRAMES = 1 << 15;
const MAX_FILE_BYTES = 256 << 20;
const [MIN_OUTPUT_RATE, MAX_OUTPUT_RATE] = [8000, 192_000];

/** An offline engine that plays one track at a time, at full level. */
class Probe {
  private constructor(
    readonly audio: OfflineAudioService,
    private readonly errors: string[],
  ) {}

  static async open(folder: Folder, sampleRate = 48000) {
    const errors: string[] = [];
    const audio = await openOffline({
      sampleRate,
      settings: { masterVolume: 1, musicVolume: 1 },
      // It holds only the few files that it is asked about, and must not read them again for each question.
      trackCacheBytes: 3 * MAX_FILE_BYTES,
      read(name) {
        const place = folder.resolveFile(name);
        if (fs.statSync(place).size > MAX_FILE_BYTES) throw new Error('it is larger than the limit of 256 MiB');
        return fs.readFileSync(place);
      },
      onProblem: ({ severity, message }) => severity === 'error' && errors.push(message),
    });
    return new Probe(audio, errors);
  }

  /** Starts a track from silence. The next frame that is rendered is its first. */
  start(track: JsonObject) {
    this.audio.stopMusic({ fadeMs: 0 });
    this.audio.render(4 * RENDER_DELAY_FRAMES);
    this.errors.length = 0;
    this.audio.define({ musicLevel: 1, tracks: { track } });
    this.audio.playMusic('track', { startAt: 0 });
    this.audio.render(RENDER_DELAY_FRAMES);
    const view = this.audio.inspect().tracks.at(-1);
    if (view) return view;
    throw new Error(this.errors.at(-1)?.replace(/^(track "track"|define): /, '') ?? 'it has nothing to play');
  }

  /** The engine answers in seconds, so the time of frame 1 tells the rate. */
  measure(file: string) {
    const { lengthSeconds, markers } = this.start({ file, markers: { second: 1 } });
    return { seconds: lengthSeconds, sampleRate: Math.round(1 / (markers[0]?.seconds ?? NaN)) };
  }
}

let kept: { filesKey: string; probe: Probe; sampleRate: number } | undefined;

/** The engine is kept while the files are the same, so that a point which is dragged is placed at once. */
export async function findLayout(folder: Folder, track: JsonObject): Promise<Layout> {
  const all = stemsOf(track);
  const [first] = all;
  if (!first?.file) throw new Error('it has no file');
  // The other stems have no say in the layout, and may be hundreds of megabytes.
  const stems = all.filter((stem) => stem === first || stem === all.find(({ intro }) => intro));
  const files = stems.flatMap(({ file, intro }) => (intro ? [file, intro] : [file]));
  const filesKey = JSON.stringify(files.map((file) => [file, versionOfFile(fs.statSync(folder.resolveFile(file)))]));
  if (kept?.filesKey !== filesKey) {
    kept?.probe.audio.close();
    kept = undefined;
    const probe = await Probe.open(folder);
    kept = { filesKey, probe, sampleRate: probe.measure(first.file).sampleRate };
  }
  const { probe, sampleRate } = kept;
  try {
    const view = probe.start(withStems(track, stems));
    const { loopStartSeconds, loopEndSeconds } = probe.audio.nowPlaying();
    const frameOf = (seconds: number) => Math.round(seconds * sampleRate);
    return {
      sampleRate,
      frames: frameOf(view.lengthSeconds),
      loopStart: frameOf(loopStartSeconds),
      loopEnd: frameOf(loopEndSeconds),
      entry: frameOf(view.entrySeconds),
      exit: frameOf(view.exitSeconds),
      firstBeat: view.bpm > 0 ? frameOf(view.positionSeconds - (view.beat * 60) / view.bpm) : 0,
      bpm: view.bpm,
      beatsPerBar: view.beatsPerBar,
      markers: view.markers.map(({ name, seconds }) => ({ name, frame: frameOf(seconds) })),
    };
  } catch (error) {
    // The engine reports a bad file only once, so the next question gets a new one.
    kept = undefined;
    throw error;
  }
}

export async function findPeaks(folder: Folder, file: string): Promise<{ info: PeaksInfo; peaks: Int8Array }> {
  let probe = await Probe.open(folder);
  const { seconds, sampleRate } = probe.measure(file);
  // At the file's own rate nothing is resampled, which is several times faster.
  const rate = Math.min(Math.max(sampleRate, MIN_OUTPUT_RATE), MAX_OUTPUT_RATE);
  if (rate !== probe.audio.inspect().sampleRate) {
    probe.audio.close();
    probe = await Probe.open(folder, rate);
  }
  const frames = Math.round(seconds * rate);
  const binFrames = Math.max(MIN_BIN_FRAMES, 2 ** Math.ceil(Math.log2(frames / MAX_BINS)));
  const peaks = new Int8Array(2 * Math.ceil(frames / binFrames));
  probe.start({ file, loop: { start: 0 } });
  for (let done = 0, bin = 0; done < frames; done += BLOCK_FRAMES) {
    const samples = probe.audio.render(Math.min(BLOCK_FRAMES, frames - done));
    for (let start = 0; start < samples.length; start += 2 * binFrames, bin++) {
      let [lowest, highest] = [1, -1];
      for (let index = start, end = Math.min(samples.length, start + 2 * binFrames); index < end; index++) {
        const sample = samples[index] ?? 0;
        if (sample < lowest) lowest = sample;
        if (sample > highest) highest = sample;
      }
      peaks[2 * bin] = Math.round(127 * lowest);
      peaks[2 * bin + 1] = Math.round(127 * highest);
    }
  }
  probe.audio.close();
  return { info: { seconds, binSeconds: binFrames / rate }, peaks };
}
