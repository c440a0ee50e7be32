// Writes the npm package's scripts into a folder that already has its modules:  node bundle-package.js PACKAGE
// A page then needs one script and not a chain of modules, each link of which costs a round trip.
import { buildSync } from 'esbuild';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

import { CODEC_NAMES } from '../js/codecs.js';

const folder = path.resolve(process.argv[2]);

/** @type {import('esbuild').BuildOptions} */
const options = {
  absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
  outbase: '.',
  outdir: folder,
  bundle: true,
  external: ['./embedded-*', 'node:*'],
  format: 'esm',
  target: 'es2022',
  minify: true,
};
buildSync({ ...options, entryPoints: ['npm/browser.js', 'npm/node.js'], sourcemap: true });
// Bundlers and games copy this file alone, so it must not name a source map.
buildSync({ ...options, entryPoints: ['js/worklet.js'] });

/**
 * Writes one of the copies that browser.js falls back on: a script whose default export is the file's contents.
 * @param {string} script
 * @param {string} file
 * @param {BufferEncoding} encoding
 */
function embed(script, file, encoding) {
  const contents = readFileSync(path.join(folder, file), encoding);
  writeFileSync(path.join(folder, script), `export default ${JSON.stringify(contents)};\n`);
}
embed('npm/embedded-module.js', 'npm/segue.wasm', 'base64');
for (const name of CODEC_NAMES) {
  // A game's bundler looks for every codec, so one that the build has left out is an empty file.
  appendFileSync(path.join(folder, `npm/segue-${name}.wasm`), '');
  embed(`npm/embedded-${name}.js`, `npm/segue-${name}.wasm`, 'base64');
}
embed('npm/embedded-worklet.js', 'js/worklet.js', 'utf8');
