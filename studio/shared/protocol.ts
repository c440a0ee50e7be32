// What the studio's server and its page say to each other.

export interface AudioFile {
  /** From the folder, with `/`. */
  path: string;
  /** Changes with each new export. */
  version: string;
  /** It lies in the output of a build. */
  isBuilt: boolean;
}

/** What is on disk. The server sends it again at each change. */
export interface FolderState {
  folder: string;
  bankName: string;
  /** Null while there is no bank. */
  bankVersion: string | null;
  files: AudioFile[];
}

export interface SavedBank {
  text: string;
  version: string;
}

/** As `segue check --json` prints it. */
export interface Finding {
  severity: 'error' | 'warning' | 'note';
  message: string;
  /** A JSON pointer, or empty. */
  at: string;
  line?: number;
  column?: number;
}

/** Where the engine puts a track's points, in frames of its files. */
export interface Layout {
  sampleRate: number;
  frames: number;
  loopStart: number;
  loopEnd: number;
  entry: number;
  exit: number;
  firstBeat: number;
  /** 0 if the track has no grid. */
  bpm: number;
  beatsPerBar: number;
  markers: { name: string; frame: number }[];
}

/** It goes in the header `PEAKS_HEADER`. The body has each bin's lowest and highest sample, as signed bytes. */
export interface PeaksInfo {
  seconds: number;
  binSeconds: number;
}

export const PEAKS_HEADER = 'segue-peaks';

export interface BuildRequest {
  folder: string;
  codec: 'vorbis' | 'opus';
  hash: boolean;
}

/** A build is answered with one of these on each line: what the command prints, and last how it has ended. */
export interface BuildNews {
  text?: string;
  succeeded?: boolean;
}
