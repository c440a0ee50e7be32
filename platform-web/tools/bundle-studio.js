// Writes the studio into the npm package, with its libraries and their notices:  node bundle-studio.js PACKAGE
// Nothing that a game imports leads to these files.
import { build } from 'esbuild';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('../..', import.meta.url));
const folder = path.resolve(process.argv[2], 'studio');

/**
 * The studio plays through the very scripts that a game imports, so they are left out of its bundles.
 * @param {string} script
 * @returns {import('esbuild').Plugin}
 */
const engineAt = (script) => ({
  name: 'engine',
  setup: (bundle) => bundle.onResolve({ filter: /^segue-audio$/ }, () => ({ path: script, external: true })),
});

/** @satisfies {import('esbuild').BuildOptions} */
const options = {
  absWorkingDir: root,
  bundle: true,
  format: 'esm',
  target: 'es2022',
  // Some libraries' main scripts are UMD, whose imports a bundler cannot follow.
  mainFields: ['module', 'main'],
  legalComments: 'none',
  metafile: true,
  minify: true,
};

fs.rmSync(folder, { recursive: true, force: true });
const results = await Promise.all([
  build({
    ...options,
    entryPoints: ['studio/server/main.ts', 'studio/server/analysis-worker.ts'],
    outdir: folder,
    platform: 'node',
    plugins: [engineAt('../npm/node.js')],
  }),
  build({
    ...options,
    entryPoints: ['main.tsx', 'styles/main.css', 'index.html', 'icon.svg'].map((name) => `studio/page/${name}`),
    entryNames: '[name]',
    outdir: path.join(folder, 'page'),
    loader: { '.html': 'copy', '.svg': 'copy', '.woff2': 'file' },
    plugins: [engineAt('./npm/browser.js')],
  }),
]);

/** A library that is published without its licence's text, and one under the same licence from the same holder. */
const STAND_INS = new Map([['node_modules/@vscode/l10n', 'node_modules/vscode-json-languageservice']]);

/** @param {string} library Its folder. */
function noticeOf(library) {
  const { name, version } = JSON.parse(fs.readFileSync(path.join(root, library, 'package.json'), 'utf8'));
  const source = path.join(root, STAND_INS.get(library) ?? library);
  const files = fs.readdirSync(source).filter((file) => /^(licen[cs]e|notice|thirdparty)/i.test(file));
  if (files.length === 0) throw new Error(`${library} has no licence file to ship`);
  const texts = files.map((file) => fs.readFileSync(path.join(source, file), 'utf8').trim());
  return `${name} ${version}\n${'='.repeat(80)}\n\n${texts.join('\n\n')}\n`;
}

const outputs = results.flatMap(({ metafile }) => Object.values(metafile.outputs));
const inputs = outputs.flatMap((output) => Object.keys(output.inputs));
const libraries = new Set(inputs.flatMap((input) => input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []));
const notices = [...libraries].sort().map(noticeOf);
const heading = "The libraries in Segue's studio. A game ships none of them.\n";
fs.writeFileSync(path.join(folder, 'NOTICES.txt'), [heading, ...notices].join('\n\n'));
