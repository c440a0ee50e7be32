import { buildSync } from 'esbuild';

/** Imports one of the studio's TypeScript files. */
export function importSource(file) {
  const options = { bundle: true, write: false, format: 'esm', mainFields: ['module', 'main'] };
  const [{ contents }] = buildSync({ ...options, entryPoints: [`studio/${file}`] }).outputFiles;
  return import(`data:text/javascript;base64,${Buffer.from(contents).toString('base64')}`);
}
