/** @import { AudioEvent, Problem } from './index.js' */
import { Heap } from '../js/heap.js';

/**
 * @typedef {object} Listener
 * @property {(event: AudioEvent) => void} onEvent
 * @property {(problem: Problem) => void} onProblem
 */

/** Lets the module read a call's arguments where they are, and takes its answer. js_call.hpp has the other side. */
export class Bridge {
  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  imports;
  /** Gives the module's memory as it is now. */
  bytes;

  /** @type {any[]} The values that the module may read. It knows each by its place here. */
  #held = [undefined];
  /** @type {unknown[]} */
  #thrown = [];
  /** @type {{json?: string, sound?: number}} */
  #answer = {};

  /**
   * @param {() => Uint8Array} bytes
   * @param {Listener} listener It is called from inside the module.
   */
  constructor(bytes, listener) {
    this.bytes = bytes;
    const heap = new Heap(bytes);
    /**
     * Reading a value can run the game's own code. An exception must not unwind the module, so it waits for `lend`.
     * @param {(value: any, first: number, second: number) => unknown} read
     * @returns {(place: number, first: number, second: number) => unknown}
     */
    const reading = (read) => (place, first, second) => {
      try {
        return read(this.#held[place], first, second);
      } catch (error) {
        this.#thrown.push(error);
        return 0;
      }
    };
    this.imports = {
      segue_js_member: reading((value, key, size) => this.#hold(value[heap.text(key, size)])),
      segue_js_item: reading((value, index) => this.#hold(value?.[index])),
      segue_js_entries: reading((value) => this.#hold(Object.entries(value ?? {}))),
      segue_js_is_boolean: reading((value) => typeof value === 'boolean'),
      segue_js_is_number: reading((value) => typeof value === 'number'),
      segue_js_truth: reading(Boolean),
      segue_js_number: reading(Number),
      segue_js_offer_text: reading((value) => heap.offer(String(value))),
      segue_js_offer_json: reading((value) =>
        heap.offer(typeof value === 'string' ? value : (JSON.stringify(value) ?? '')),
      ),
      segue_js_offer_digits: (number) => heap.offer(String(number)),
      segue_js_take: (address) => heap.take(address),
      segue_js_answer: (json, size) => (this.#answer = { json: heap.text(json, size) }),
      segue_js_answer_sound: (sound) => (this.#answer = { sound: sound >>> 0 }),
      segue_js_deliver(isProblem, json, size) {
        listener[isProblem ? 'onProblem' : 'onEvent'](JSON.parse(heap.text(json, size)));
      },
    };
  }

  /**
   * Holds two values for as long as `call` runs, and gives it their places.
   * @template Result
   * @param {unknown} first
   * @param {unknown} second
   * @param {(first: number, second: number) => Result} call
   */
  lend(first, second, call) {
    const [heldBefore, thrownBefore] = [this.#held.length, this.#thrown.length];
    const result = call(this.#hold(first), this.#hold(second));
    this.#held.length = heldBefore;
    if (this.#thrown.length === thrownBefore) return result;
    this.takeAnswer();
    throw this.#thrown.splice(thrownBefore)[0];
  }

  /** What the module has just answered with, if anything. */
  takeAnswer() {
    const answer = this.#answer;
    this.#answer = {};
    return answer;
  }

  /** @param {unknown} value */
  #hold(value) {
    return value == null ? 0 : this.#held.push(value) - 1;
  }
}
