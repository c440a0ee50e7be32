// A made-up machine on which to try the scripts. It has a shell's basic tools, and the programs that a test gives it.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

import { gitHubWith } from '../cmake/upstream.mjs';
import { newFolder, run, writeFiles } from '../examples/programs.mjs';

const BASICS = `awk bash cat chmod cmp cp curl cut dirname env getconf git grep gzip id ln mkdir mktemp mv nice rm sed
  sh sort tar tee touch tr uname uniq xargs`.split(/\s+/);
export const realProgram = (name) => run('bash', ['-c', `type -P ${name}`]).stdout.trim();

const basics = newFolder();
for (const name of BASICS) fs.symlinkSync(realProgram(name), path.join(basics, name));

/**
 * An apt that has every package, at version 1.0, but for those whose `versions` differ or are null. It lists what it
 * installs in ~/installed, and copies ~/packages/NAME to ~/bin.
 */
export function apt(versions = {}) {
  const cases = Object.entries(versions).map(([name, version]) => `${name}) version='${version ?? '(none)'}' ;;`);
  return {
    sudo: 'exec "$@"',
    'dpkg-query': 'sed "s/^/installed /" ~/installed',
    'apt-cache': `case \${!#} in ${cases.join(' ')} *) version=1.0 ;; esac; echo "  Candidate: $version"`,
    'apt-get': `[[ $* != indextargets* ]] || echo lists
      [[ $* == *' install '* ]] || exit 0
      while [[ $1 != --no-install-recommends ]]; do shift; done; shift
      for name; do [[ $(apt-cache policy "$name") != *none* ]] || exit 100; done
      for name; do echo "$name" >>~/installed; [[ ! -d ~/packages/$name ]] || cp ~/packages/"$name"/* ~/bin; done`,
  };
}

export const TOOLS = { cmake: 'echo cmake version 3.25.1', ninja: '', node: 'echo v20.19.0' };

/** `programs` maps names on PATH to shell code, and `files` paths in the home folder. The scripts are in ~/segue. */
export function newMachine(programs, files = {}) {
  const home = newFolder();
  fs.cpSync('scripts', path.join(home, 'segue/scripts'), { recursive: true });
  fs.cpSync('CMakePresets.json', path.join(home, 'segue/CMakePresets.json'));
  const onPath = Object.entries(programs).map(([name, code]) => [`bin/${name}`, code]);
  const scripts = [...onPath, ...Object.entries(files)].map(([name, code]) => [name, `#!/usr/bin/env bash\n${code}\n`]);
  writeFiles(home, { ...Object.fromEntries(scripts), installed: '' }, 0o755);
  // It is no Debian, so that nothing asks a real mirror for sources.
  fs.appendFileSync(path.join(home, 'segue/scripts/lib/sources.sh'), 'on_debian() { false; }\n');

  const machine = {
    home,
    installed: () => fs.readFileSync(path.join(home, 'installed'), 'utf8').split('\n').filter(Boolean),
    run(code, env = {}) {
      const offline = { ...gitHubWith(), NODEJS_ORG_MIRROR: `file://${home}/nowhere` };
      const { status, stdout, stderr } = spawnSync(path.join(basics, 'bash'), ['-c', code], {
        cwd: path.join(home, 'segue'),
        env: { HOME: home, PATH: `${home}/bin:${basics}`, ...offline, ...env },
        encoding: 'utf8',
      });
      return { status, stdout, log: stdout + stderr };
    },
    /** Runs code that calls the functions of scripts/lib, as a script would. */
    call: (code, env) => machine.run(`set -euo pipefail; source scripts/lib/configure.sh; ${code}`, env),
  };
  return machine;
}
