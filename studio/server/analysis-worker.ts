// The thread behind an `Analyser`.
import { parentPort, workerData } from 'node:worker_threads';

import { messageOf } from '../shared/errors.ts';
import type { Question } from './analyser.ts';
import { findLayout, findPeaks } from './analysis.ts';
import { Folder } from './folder.ts';

const folder = new Folder(workerData);

parentPort?.on('message', async (question: Question) => {
  try {
    const answer = await ('track' in question ? findLayout(folder, question.track) : findPeaks(folder, question.file));
    parentPort?.postMessage({ answer });
  } catch (error) {
    parentPort?.postMessage({ cause: messageOf(error) });
  }
});
