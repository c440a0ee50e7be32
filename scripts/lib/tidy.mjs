// Runs clang-tidy on the given sources, each with its flags from the native or else the web build.
// A pass is remembered under a hash of everything it read, so only what has changed is checked again.
import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';

/** @typedef {{directory: string, file: string, command: string}} Compilation */

const { ROOT: root = '', CACHE: cache = '', JOBS: jobs = '1', CLANG_TIDY: clangTidy = 'clang-tidy' } = process.env;
const database = fs.mkdtempSync(path.join(root, 'build', 'tidy-'));
const passes = path.join(cache, 'tidy');

/** A unit of CMake's stands for each source that it includes. @param {Compilation} entry @returns {Compilation[]} */
function splitUnit(entry) {
  if (!entry.file.includes('/Unity/')) return [entry];
  const includes = [...fs.readFileSync(entry.file, 'utf8').matchAll(/^#include "(.+)"$/gm)];
  return includes.map(([, file]) => ({ ...entry, file, command: entry.command.replace(/ -c .*/, ` -c "${file}"`) }));
}

/** @param {string} preset @param {(flags: string) => string} adapt @returns {Compilation[]} */
function compilationsOf(preset, adapt) {
  const file = path.join(root, 'build', preset, 'compile_commands.json');
  /** @type {Compilation[]} */
  const entries = fs.existsSync(file) ? JSON.parse(fs.readFileSync(file, 'utf8')) : [];
  return entries.flatMap(splitUnit).map(({ directory, file, command }) => {
    const flags = command.replace(/^\S+/, '').replace(/ -Werror\b| -fvect-cost-model=\w+/g, '');
    return { directory, file, command: `${file.endsWith('.c') ? 'clang' : 'clang++'} ${adapt(flags)}` };
  });
}

/** @returns {Compilation[]} */
function webCompilations() {
  if (!fs.existsSync(path.join(root, 'build/web'))) return [];
  const sysroot = path.join(execFileSync('em-config', ['CACHE'], { encoding: 'utf8' }).trim(), 'sysroot');
  const target = `--target=wasm32-unknown-emscripten --sysroot="${sysroot}"`;
  const includes = `-isystem "${sysroot}/include/SDL2" -isystem "${sysroot}/include/compat"`;
  return compilationsOf('web', (flags) => `${target} ${includes} ${flags.replace(/ -s[A-Z_]+\S*/g, '')}`);
}

/** The system that a source is written for, going by its name. @param {string} file */
function systemFlags(file) {
  if (file.endsWith('/neon.cpp')) return '--target=aarch64-linux-gnu';
  if (!/_(windows|msvc)\.cpp$/.test(file)) return `-isystem /usr/include/SDL2 -isystem "${cache}/sources/miniaudio"`;
  // Clang does not find the C++ headers of Debian's MinGW by itself.
  const gcc = execFileSync('x86_64-w64-mingw32-g++-posix', ['-print-file-name=include'], { encoding: 'utf8' }).trim();
  // MinGW's <intrin.h> has its own __cpuidex, so Clang's <cpuid.h> is kept out.
  const dialect = file.endsWith('_msvc.cpp') ? '-mxsave -D__CPUID_H' : '-DNOMINMAX';
  return `--target=x86_64-w64-mingw32 ${dialect} -isystem ${gcc}/c++ -isystem ${gcc}/c++/x86_64-w64-mingw32`;
}

/** For a source that the everyday builds leave out, such as a fuzz target. @param {string} file */
function standalone(file) {
  const includes = ['src', 'tests', '.'].map((folder) => `-I "${path.join(root, folder)}"`).join(' ');
  const compiler = file.endsWith('.c') ? 'clang' : 'clang++ -std=c++20';
  return { directory: root, file, command: `${compiler} ${includes} ${systemFlags(file)} -c "${file}"` };
}

/** Every file that each source includes, for those that can be scanned. @returns {Map<string, string[]>} */
function scanIncludes() {
  const options = ['-format=experimental-full', `-compilation-database=${database}/compile_commands.json`];
  const scanner = clangTidy.replace('clang-tidy', 'clang-scan-deps');
  const { stdout } = spawnSync(scanner, options, { encoding: 'utf8', maxBuffer: 1 << 30 });
  /** @type {{commands: {'input-file': string, 'file-deps': string[]}[]}[]} */
  const units = stdout ? JSON.parse(stdout)['translation-units'] : [];
  return new Map(units.flatMap((unit) => unit.commands.map((each) => [each['input-file'], each['file-deps']])));
}

/** @param {string | Buffer} content */
const sha256 = (content) => createHash('sha256').update(content).digest('hex');

/** @type {Map<string, string>} */
const fileHashes = new Map();

/** @param {string} file */
function hashOfFile(file) {
  if (!fileHashes.has(file)) fileHashes.set(file, sha256(fs.readFileSync(file)));
  return fileHashes.get(file);
}

/** The .clang-tidy files that apply in a folder. @param {string} folder @returns {string[]} */
function settingsFor(folder) {
  const own = [path.join(folder, '.clang-tidy')].filter((file) => fs.existsSync(file));
  return folder.length > root.length ? [...own, ...settingsFor(path.dirname(folder))] : own;
}

const known = [...compilationsOf('native', (flags) => flags), ...webCompilations()];
const compilations = process.argv
  .slice(2)
  .map((file) => path.resolve(file))
  .map((file) => known.find((entry) => entry.file === file) ?? standalone(file));
fs.writeFileSync(path.join(database, 'compile_commands.json'), JSON.stringify(compilations));
fs.mkdirSync(passes, { recursive: true });

const version = execFileSync(clangTidy, ['--version'], { encoding: 'utf8' }).match(/version \S+/)?.[0];
const includes = scanIncludes();
const queue = compilations
  .map(({ file, command }) => {
    const inputs = includes.get(file)?.concat(settingsFor(path.dirname(file)));
    const key = inputs && [version, command.replaceAll(root, ''), ...inputs.map(hashOfFile)].join('\n');
    return { file, pass: key && path.join(passes, sha256(key)) };
  })
  .filter(({ pass }) => !pass || !fs.existsSync(pass));
console.error(`clang-tidy: ${queue.length} of ${compilations.length} sources to check`);

async function work() {
  for (let next; (next = queue.shift()); ) {
    try {
      await promisify(execFile)(clangTidy, ['--quiet', '-p', database, next.file], { maxBuffer: 1 << 26 });
      if (next.pass) fs.writeFileSync(next.pass, '');
    } catch (error) {
      const { stdout, message } = /** @type {Error & {stdout: string}} */ (error);
      console.error(stdout || message);
      process.exitCode = 1;
    }
  }
}
await Promise.all(Array.from({ length: Number(jobs) }, work));
fs.rmSync(database, { recursive: true });
