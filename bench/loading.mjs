// The row of a real-sized bank on the desktop.
import { measure, mebibytes, time } from './table.mjs';

/** @returns {import('./table.mjs').Line[]} */
export function loading() {
  const figures = measure('native', 'loading');
  const { files, peak, loaded, click, songAmongSounds, songAlone, preloaded } = figures;
  return [
    {
      measure: `ten 3-minute beds, 500 lines and a song (${mebibytes(files)}), natively: peak memory`,
      result: `the files plus ${mebibytes(peak - files)}; all loaded in ${time(loaded)}`,
      target: 'the files plus 64 MiB',
      met: peak - files <= 64 * 2 ** 20,
    },
    { measure: "… from opening until the menu's click can play", result: time(click), target: '100 ms', met: click <= 0.1 },
    {
      measure: '… a song that is asked for once the bank is there',
      result: `${time(songAmongSounds)}; with no sounds, ${time(songAlone)}`,
      target: 'as with no sounds (judged at 10 ms more)',
      met: songAmongSounds <= songAlone + 0.01,
    },
    { measure: '… a track that was preloaded', result: time(preloaded), target: '50 ms', met: preloaded <= 0.05 },
    {
      measure: '24 screen changes a frame apart, with a `read` of 100 ms',
      result: `${figures['hurry.reads']} reads, and sound ${time(figures['hurry.seconds'])} after the last frame`,
      target: '2 reads',
      met: figures['hurry.reads'] <= 2,
    },
  ];
}
