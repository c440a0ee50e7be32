// A Debian 13 with nothing but sudo and git, and an ordinary user who has cloned the last commit to ~/segue.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

import { run } from '../examples/programs.mjs';
import { cloneOfCheckout } from './game.mjs';

const withRoot = (words) => (process.getuid() === 0 ? [words[0], words.slice(1)] : ['sudo', words]);
const asRoot = (...words) => run(...withRoot(words));
// Mounts and processes made in there end with its first process.
const APART = ['unshare', '--mount', '--pid', '--fork', '--kill-child'];

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'segue-debian-'));
const remove = (tree) => asRoot('rm', '-rf', '--one-file-system', tree);
process.once('exit', () => remove(folder));
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

const ENTER = `mount -t proc proc "$0/proc" && mount --rbind /dev "$0/dev" && mount --rbind /sys "$0/sys" &&
  exec chroot "$0" su - player -c "$1"`;

// It reaches the package registries as this machine does. Git reaches no server, so emsdk is out of reach.
const proxies = Object.entries(process.env).filter(([name]) => /^(https?|no)_proxy$/i.test(name));
const environment = Object.entries({
  ...Object.fromEntries(proxies),
  GIT_ALLOW_PROTOCOL: 'file',
  NODE_EXTRA_CA_CERTS: '/etc/ssl/certs/ca-certificates.crt',
  npm_config_registry: run('npm', ['config', 'get', 'registry']).stdout.trim(),
});

const SET_UP = `cp /etc/hosts "$0/etc"
  cp -R /usr/local/share/ca-certificates "$0/usr/local/share"
  chroot "$0" update-ca-certificates
  chroot "$0" useradd --create-home --shell /bin/bash player
  printf '%s\\n' 'player ALL=(ALL) NOPASSWD: ALL' 'Defaults env_keep += "*_proxy"' >"$0/etc/sudoers.d/player"
  echo "$2" >>"$0/home/player/.profile"
  chmod 755 "$0/home/player"
  cp -R "$1" "$0/home/player/segue"
  chroot "$0" chown -R player: /home/player`;

const bare = path.join(folder, 'bare');
const packages = ['--variant=minbase', '--include=sudo,git,ca-certificates'];
asRoot(...APART, 'debootstrap', ...packages, 'trixie', bare, process.env.DEBIAN_MIRROR);
const profile = environment.map(([name, value]) => `export ${name}='${value}'`).join('\n');
asRoot('sh', '-ec', SET_UP, bare, cloneOfCheckout(), profile);

/**
 * Starts a shell command in ~/segue of a new copy of that system, which lasts as long as the test `t`. Its output goes
 * to build/debian13/NAME.log.
 */
export function startInBareDebian(t, name, command) {
  const root = path.join(folder, name);
  asRoot('cp', '-a', bare, root);
  const logFile = path.resolve(`build/debian13/${name}.log`);
  fs.mkdirSync(path.dirname(logFile), { recursive: true });
  const output = fs.openSync(logFile, 'w');

  // Closing its input ends it, since an ordinary user could send it no signal.
  const script = `cd segue; { read -r; kill $$; } <&0 & (set -e; ${command}) </dev/null`;
  const started = performance.now();
  const child = spawn(...withRoot([...APART, 'sh', '-c', ENTER, root, script]), { stdio: ['pipe', output, output] });
  const ended = once(child, 'exit');
  t.after(async () => {
    child.stdin.destroy();
    await ended;
    fs.closeSync(output);
    remove(root);
  });

  const log = () => fs.readFileSync(logFile, 'utf8');
  const seconds = () => Math.round((performance.now() - started) / 1000);
  const trouble = () => `${logFile} ends:\n${log().slice(-4000)}`;
  return {
    root,
    log,
    /** Gives the seconds from its start until `isReady`. It must not end before. */
    async secondsUntil(isReady) {
      while (!(await isReady())) {
        assert.ok(child.exitCode === null && child.signalCode === null, trouble());
        await new Promise((resolve) => setTimeout(resolve, 500));
      }
      return seconds();
    },
    /** Gives the seconds from its start until it ends. It must succeed. */
    async secondsToSucceed() {
      const [status] = await ended;
      assert.equal(status, 0, trouble());
      return seconds();
    },
  };
}
