// The dependencies' sources that the web build used, and a stand-in for GitHub that is made of them.
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

import { newFolder, run } from '../examples/programs.mjs';

const CODECS = 'vorbis ogg opus libxmp miniaudio';
const ALL = `${CODECS} nlohmann_json readerwriterqueue cli11 ebur128 imgui nanosvg doctest`.split(' ');

export function sourcesOf(name) {
  const cache = fs.readFileSync('build/web/CMakeCache.txt', 'utf8');
  return new RegExp(`^(?:FETCHCONTENT_SOURCE_DIR|SEGUE_SOURCES)_${name}:\\w+=(.+)$`, 'im').exec(cache)[1];
}

/** The CMake options that point at those sources. */
export const sourceOptions = (names = ALL) =>
  names.map((name) => `-DFETCHCONTENT_SOURCE_DIR_${name.toUpperCase()}=${sourcesOf(name)}`);

/** Makes `folder` a git repository, with what it holds as the commit `tag`. */
export function commit(folder, tag) {
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
  const git = (...words) => run('git', [...author, ...words], { cwd: folder });
  git('init');
  git('add', '--force', '.');
  git('commit', '--no-gpg-sign', '-m', tag);
  git('tag', '--no-sign', tag);
}

/**
 * An environment in which git takes a new folder for GitHub, and reaches no server. `repositories` maps `owner/name` to
 * `{tag, fill(folder), afterTag(folder)}`, of which the last may make a later commit. Any other is out of reach.
 */
export function gitHubWith(repositories = {}) {
  const site = newFolder();
  for (const [name, { tag, fill, afterTag }] of Object.entries(repositories)) {
    const folder = path.join(site, `${name}.git`);
    fs.mkdirSync(folder, { recursive: true });
    fill(folder);
    commit(folder, tag);
    if (afterTag) {
      afterTag(folder);
      commit(folder, 'later');
    }
  }
  return {
    GIT_ALLOW_PROTOCOL: 'file',
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `url.${pathToFileURL(site).href}/.insteadOf`,
    GIT_CONFIG_VALUE_0: 'https://github.com/',
  };
}

/** Fills a repository with these files and folders of a dependency. */
export const copyOf = (name, ...paths) => (folder) => {
  for (const each of paths) fs.cpSync(path.join(sourcesOf(name), each), path.join(folder, each), { recursive: true });
};
