// Writes segue-library.js: the page's modules as the one script that Emscripten links into a C++ game. That file is
// committed, so that building a game needs no bundler.
import { buildSync } from 'esbuild';
import { readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

import { createImports } from '../js/imports.js';

export const LIBRARY_FILE = fileURLToPath(new URL('../segue-library.js', import.meta.url));

export function bundleLibrary() {
  const { outputFiles } = buildSync({
    absWorkingDir: fileURLToPath(new URL('..', import.meta.url)),
    entryPoints: ['js/emscripten.js'],
    bundle: true,
    format: 'iife',
    globalName: 'segue',
    // The optimiser of Emscripten 3.1.69 reads nothing newer. It also keeps private members out of the text, which
    // Emscripten's preprocessor would take for directives.
    target: 'es2021',
    dropLabels: ['IN_WORKLET'],
    write: false,
  });
  const unused = /** @type {any} */ (undefined);
  return `// Generated from platform-web/js by tools/bundle-library.js, which scripts/build runs. Do not edit it.

function createSegueImports() {
${outputFiles[0].text}return segue.createGameImports();
}

addToLibrary({
  $createSegueImports: createSegueImports,
  $segueImports: '=createSegueImports()',
  $segueImports__deps: ['$createSegueImports'],
});

for (const name of ${JSON.stringify(Object.keys(createImports(unused, unused)), null, 2)}) {
  addToLibrary({
    [name]: \`(...values) => segueImports.\${name}(...values)\`,
    [\`\${name}__deps\`]: ['$segueImports'],
  });
}
`;
}

if (fileURLToPath(import.meta.url) === realpathSync(process.argv[1])) {
  const library = bundleLibrary();
  // Writing the same text again would have every game linked again.
  if (library !== readFileSync(LIBRARY_FILE, 'utf8')) writeFileSync(LIBRARY_FILE, library);
}
