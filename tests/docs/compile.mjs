// Compiles a snippet as a user's code would be, with the names that its page takes for granted.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

import { newFolder, run } from '../examples/programs.mjs';

const DIRECTIVES = /^#(include|define).*$/gm;
const folder = newFolder();
const includes = ['-Isrc', `-I${folder}`, ...run('pkg-config', ['--cflags', 'SDL2_mixer']).stdout.trim().split(' ')];
const CPP_FLAGS = ['-std=c++20', '-fno-exceptions', '-Werror', ...includes];

/** A snippet with no main is a function's body. Its includes, and those that it is given, go first. */
function asProgram({ page, line, given, code }, prologue) {
  const located = (text) => `#line ${line + 1} "${page}"\n${text}`;
  if (/\bint main\(/.test(code)) return `${given}\n${located(code)}`;
  const directives = `${given}\n${code}`.match(DIRECTIVES) ?? [];
  const [names, body] = [given, code].map((text) => text.replace(DIRECTIVES, ''));
  return `${directives.join('\n')}\n${prologue} {\n${names}\n{\n${located(body)}}}\n`;
}

export function checkCpp(snippet) {
  // Precompiled, since the header is most of each snippet's work.
  const header = path.join(folder, 'prelude.hpp');
  if (!fs.existsSync(header)) {
    fs.writeFileSync(header, '#include <cstdio>\n#include <segue/segue.hpp>\n');
    run('c++', [...CPP_FLAGS, '-x', 'c++-header', header, '-o', `${header}.gch`]);
    run('build/native/segue', ['ids', 'assets/audio.json', '-o', path.join(folder, 'audio_ids.hpp')]);
  }
  const input = asProgram(snippet, 'extern segue::AudioService audio;\nvoid snippet()');
  const prelude = /\bint main\(/.test(input) ? [] : ['-include', header];
  run('c++', [...CPP_FLAGS, ...prelude, '-fsyntax-only', '-x', 'c++', '-'], { input });
}

export function checkC(snippet) {
  const input = asProgram(snippet, '#include <segue/segue.h>\nextern segue_service* audio;\nvoid snippet(void)');
  run('cc', ['-std=c99', '-Werror', ...includes, '-fsyntax-only', '-x', 'c', '-'], { input });
}

const { name: packageName } = JSON.parse(fs.readFileSync('platform-web/package.json', 'utf8'));
const TYPE_CHECK = {
  allowJs: true,
  checkJs: true,
  module: ts.ModuleKind.Preserve,
  moduleDetection: ts.ModuleDetectionKind.Force,
  noImplicitAny: false,
  paths: { [packageName]: [path.resolve('platform-web/npm/index.d.ts')] },
  skipLibCheck: true,
  strict: true,
  target: ts.ScriptTarget.ES2022,
  types: ['node'],
};
const [script, globals] = ['snippet.mjs', 'globals.d.ts'].map((name) => path.join(folder, name));
const source = { text: '', version: 0 };
// A language service reads the standard library's types only once.
const typeChecker = ts.createLanguageService({
  ...ts.sys,
  getCompilationSettings: () => TYPE_CHECK,
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  getScriptFileNames: () => [script, globals],
  getScriptSnapshot: (file) => ts.ScriptSnapshot.fromString(file === script ? source.text : ts.sys.readFile(file)),
  getScriptVersion: (file) => `${file === script && source.version}`,
  useCaseSensitiveFileNames: () => true,
});
fs.writeFileSync(globals, `declare const audio: import('${packageName}').AudioService;`);

export function checkJavaScript({ given, code }) {
  Object.assign(source, { text: `${given}\n${code}`, version: source.version + 1 });
  const errors = [...typeChecker.getSyntacticDiagnostics(script), ...typeChecker.getSemanticDiagnostics(script)];
  assert.deepEqual(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n')), []);
}
