// Tells which file a recording comes from, by normalised cross-correlation. Needs ffmpeg.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

// The low notes are enough, and with the cut-off well under the rate, half a sample's misalignment hardly matters.
const RATE = 3000;
const CUT_OFF_HZ = 600;

async function lowNotes(inputOptions, input) {
  const filter = `aformat=channel_layouts=mono,aresample=${RATE},lowpass=f=${CUT_OFF_HZ}`;
  const options = ['-v', 'error', ...inputOptions, '-af', filter, '-f', 'f32le', '-'];
  const run = promisify(execFile)('ffmpeg', options, { encoding: 'buffer', maxBuffer: Infinity });
  run.child.stdin.end(input);
  return new Float32Array(new Uint8Array((await run).stdout).buffer);
}

const twiddleTables = new Map();

function twiddlesFor(size) {
  if (!twiddleTables.has(size)) {
    const table = (wave) => Float64Array.from({ length: size / 2 }, (_, index) => wave((-2 * Math.PI * index) / size));
    twiddleTables.set(size, { cosines: table(Math.cos), sines: table(Math.sin) });
  }
  return twiddleTables.get(size);
}

/** The discrete Fourier transform, by Stockham's method. The size is a power of two; the input is overwritten. */
function transform(input) {
  const size = input.re.length;
  const half = size / 2;
  const { cosines, sines } = twiddlesFor(size);
  let [from, to] = [input, { re: new Float64Array(size), im: new Float64Array(size) }];
  for (let stride = 1; stride < size; stride *= 2) {
    const { re, im } = from;
    for (let index = 0; index < half; index++) {
      const group = index & -stride;
      const [differenceRe, differenceIm] = [re[index] - re[index + half], im[index] - im[index + half]];
      to.re[index + group] = re[index] + re[index + half];
      to.im[index + group] = im[index] + im[index + half];
      to.re[index + group + stride] = differenceRe * cosines[group] - differenceIm * sines[group];
      to.im[index + group + stride] = differenceRe * sines[group] + differenceIm * cosines[group];
    }
    [from, to] = [to, from];
  }
  return from;
}

function spectrumOf(samples, size) {
  const re = new Float64Array(size);
  re.set(samples.subarray(0, size));
  return transform({ re, im: new Float64Array(size) });
}

const references = new Map();

async function loadReference(file) {
  const samples = await lowNotes(['-i', file]);
  const energyBefore = new Float64Array(samples.length + 1);
  samples.forEach((sample, index) => (energyBefore[index + 1] = energyBefore[index] + sample * sample));
  return {
    length: samples.length,
    energyBefore,
    spectrum: spectrumOf(samples, 2 ** Math.ceil(Math.log2(samples.length))),
  };
}

function bestMatch(excerpt, excerptSpectrum, { length, energyBefore, spectrum }) {
  const size = spectrum.re.length;
  // The forward transform of this conjugated product is the correlation, times the size.
  const product = { re: new Float64Array(size), im: new Float64Array(size) };
  for (let bin = 0; bin < size; bin++) {
    product.re[bin] = spectrum.re[bin] * excerptSpectrum.re[bin] + spectrum.im[bin] * excerptSpectrum.im[bin];
    product.im[bin] = spectrum.re[bin] * excerptSpectrum.im[bin] - spectrum.im[bin] * excerptSpectrum.re[bin];
  }
  const correlation = transform(product).re;
  const excerptEnergy = excerpt.reduce((sum, sample) => sum + sample * sample, 0);
  const best = { score: 0, positionSeconds: 0 };
  for (let start = 0; start < length; start++) {
    const energy = energyBefore[Math.min(length, start + excerpt.length)] - energyBefore[start];
    const score = correlation[start] / size / Math.sqrt(energy * excerptEnergy);
    if (start + excerpt.length <= size && energy > 1e-6 && score > best.score) {
      Object.assign(best, { score, positionSeconds: start / RATE });
    }
  }
  return best;
}

/**
 * The best match for a recording among `candidates`, which maps names to audio files: its `name`, its `score` (near 1
 * for that file alone, at any steady volume), where in the file the recording starts, and the `runnerUp`. Silence has
 * no name. Half a second to a second of music is enough.
 */
export async function identify({ rate, left, right }, candidates) {
  const mono = left.map((sample, index) => (sample + right[index]) / 2);
  const excerpt = await lowNotes(['-f', 'f32le', '-ar', `${rate}`, '-ac', '1', '-i', '-'], Buffer.from(mono.buffer));
  const excerptSpectra = new Map();
  const matches = [];
  for (const [name, file] of Object.entries(candidates)) {
    if (!references.has(file)) references.set(file, loadReference(file));
    const reference = await references.get(file);
    const size = reference.spectrum.re.length;
    if (!excerptSpectra.has(size)) excerptSpectra.set(size, spectrumOf(excerpt, size));
    matches.push({ name, ...bestMatch(excerpt, excerptSpectra.get(size), reference) });
  }
  const [best, runnerUp] = matches.sort((one, other) => other.score - one.score);
  return { ...best, name: best.score > 0 ? best.name : undefined, runnerUp };
}
