/** @import { EngineNode } from '../js/types.js' */
import { EngineRunner } from '../js/worklet.js';

/** 43 ms at 48 kHz, which rides out a dropped frame or two. */
const BUFFER_FRAMES = 2048;

/**
 * The worklet's engine on the main thread. ScriptProcessorNode is deprecated, but plain http allows nothing else.
 * @param {BaseAudioContext} context
 * @param {ArrayBuffer} engine
 * @returns {Promise<EngineNode>}
 */
export async function makeMainThreadNode(context, engine) {
  const module = await WebAssembly.compile(engine);
  const { port1, port2 } = new MessageChannel();
  const runner = new EngineRunner(() => module, context.sampleRate, port2);
  const node = context.createScriptProcessor(BUFFER_FRAMES, 0, 2);
  node.onaudioprocess = ({ outputBuffer, playbackTime }) => {
    const [left, right] = [outputBuffer.getChannelData(0), outputBuffer.getChannelData(1)];
    // Unlike a worklet's, these buffers still hold an earlier block.
    runner.render(left.fill(0), right.fill(0), playbackTime);
  };
  return { node, port: port1 };
}
