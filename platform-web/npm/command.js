#!/usr/bin/env node
// The `segue` command, which Emscripten writes as a CommonJS script. The studio is a script of its own.
import { createRequire } from 'node:module';

if (process.argv[2] === 'studio') {
  const { runStudio } = await import(new URL('../studio/main.js', import.meta.url).href);
  await runStudio(process.argv.slice(3));
} else {
  createRequire(import.meta.url)('../command/segue.cjs');
}
