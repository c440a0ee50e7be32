import { once } from 'node:events';
import { Worker } from 'node:worker_threads';

import type { JsonObject } from '../shared/json.ts';
import type { Folder } from './folder.ts';
import { Refusal } from './refusal.ts';

export type Question = { track: JsonObject } | { file: string };

/** Puts questions to analysis.ts, one at a time, on a thread where a long file does not hold up the server. */
export class Analyser<Answer> {
  #worker?: Worker;
  #latest: Promise<unknown> = Promise.resolve();

  constructor(private readonly folder: Folder) {}

  ask(question: Question, signal: AbortSignal): Promise<Answer> {
    const answer = this.#latest.then(() => {
      signal.throwIfAborted();
      return this.#askNow(question);
    });
    this.#latest = answer.catch(() => {});
    return answer;
  }

  async #askNow(question: Question): Promise<Answer> {
    this.#worker ??= new Worker(new URL('./analysis-worker.js', import.meta.url), { workerData: this.folder.root })
      // The question at hand fails, and the next one gets a new thread.
      .once('error', () => (this.#worker = undefined));
    this.#worker.postMessage(question);
    const [{ answer, cause }] = await once(this.#worker, 'message');
    if (cause !== undefined) throw new Refusal(422, cause);
    return answer;
  }
}
