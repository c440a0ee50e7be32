#!/usr/bin/env node
// The `segue` command, which Emscripten writes as a CommonJS script.
import { createRequire } from 'node:module';

createRequire(import.meta.url)('../command/segue.cjs');
