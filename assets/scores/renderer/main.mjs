// Proofreads the scores and renders them, with the effects and the ambience, into assets/.

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

import { AMBIENCE_NAMES, renderAmbience } from './ambience.mjs';
import { FOLEY_NAMES, renderFoley } from './foley.mjs';
import { proofread } from './proofread.mjs';
import { renderSound, renderTrack } from './render.mjs';
import { readScore } from './score.mjs';

const ASSETS = fileURLToPath(new URL('../..', import.meta.url));
const { values, positionals } = parseArgs({ options: { check: { type: 'boolean' } }, allowPositionals: true });

/** @type {Map<string, () => void>} */
const jobs = new Map();
for (const [folder, render] of Object.entries({ music: renderTrack, sounds: renderSound })) {
  for (const file of readdirSync(join(ASSETS, 'scores', folder))) {
    const name = basename(file, '.score');
    jobs.set(name, () => {
      const score = readScore(readFileSync(join(ASSETS, 'scores', folder, file), 'utf8'));
      const slips = proofread(score);
      if (slips.length) throw new Error(slips.join('\n  '));
      if (!values.check) render(score, join(ASSETS, folder, name));
    });
  }
}
for (const name of values.check ? [] : FOLEY_NAMES) {
  jobs.set(name, () => renderFoley(name, join(ASSETS, 'sounds', `${name}.ogg`)));
}
for (const name of values.check ? [] : AMBIENCE_NAMES) {
  jobs.set(name, () => renderAmbience(name, join(ASSETS, 'music', `${name}.ogg`)));
}

for (const name of positionals.length ? positionals : jobs.keys()) {
  try {
    const job = jobs.get(name);
    if (!job) throw new Error(`there is no such piece; try one of ${[...jobs.keys()].join(', ')}`);
    job();
    console.log(`${name}: done`);
  } catch (error) {
    console.error(`${name}:\n  ${/** @type {Error} */ (error).message}`);
    process.exitCode = 1;
  }
}
