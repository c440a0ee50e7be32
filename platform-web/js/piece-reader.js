/** The most that one task hands on. */
const PIECE_BYTES = 256 * 1024;
const MOST_SPARE_BUFFERS = 4;

/** @type {ArrayBuffer[]} */
const spareBuffers = [];

/**
 * Gives a function that reads a body's next piece, or nothing at its end. A piece lasts until the next is read.
 * @param {Response} response
 * @returns {() => Promise<Uint8Array | undefined>}
 */
export function pieceReader({ body }) {
  if (!body) return async () => undefined;
  try {
    // One buffer serves for the whole body, which leaves no garbage to swell the page.
    const reader = body.getReader({ mode: 'byob' });
    let buffer = spareBuffers.pop() ?? new ArrayBuffer(PIECE_BYTES);
    return async () => {
      const { value, done } = await reader.read(new Uint8Array(buffer));
      if (value) buffer = value.buffer;
      if (done && value && spareBuffers.length < MOST_SPARE_BUFFERS) spareBuffers.push(buffer);
      return done ? undefined : value;
    };
  } catch {
    // Safari's bodies cannot be read into a buffer.
    const reader = body.getReader();
    /** @type {Uint8Array | undefined} */
    let rest;
    return async () => {
      if (!rest?.length) rest = (await reader.read()).value;
      const piece = rest?.subarray(0, PIECE_BYTES);
      rest = rest?.subarray(PIECE_BYTES);
      return piece;
    };
  }
}
