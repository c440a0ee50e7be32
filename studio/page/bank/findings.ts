// What `segue check` says of the text as it is now.
import { batch, computed, effect, signal } from '@preact/signals';

import { isWithin, type JsonPath, keysOfPointer, pointerOf } from '../../shared/json.ts';
import type { Finding } from '../../shared/protocol.ts';
import { report } from '../notices.ts';
import { addressOf, send } from '../server.ts';
import { sleep } from '../waiting.ts';
import { files, hasBank } from './disk.ts';
import { text } from './document.ts';
import { namesIn } from './edits.ts';
import { selected } from './selection.ts';

const PAUSE_BEFORE_CHECK_MS = 250;
const PAUSE_BEFORE_DECODING_MS = 600;
const SEVERITIES = ['error', 'warning', 'note'];

const inText = signal<Finding[]>([]);
/** Those that need the files decoded. They stay while that is done again, so that they do not flicker. */
const inAudio = signal<Finding[]>([]);

export const checkStage = signal<'text' | 'audio' | 'done' | 'failed'>('text');

const keyOf = ({ at, message }: Finding) => `${at} ${message}`;

export const findings = computed(() => {
  const byKey = new Map([...inText.value, ...inAudio.value].map((finding) => [keyOf(finding), finding]));
  return [...byKey.values()].sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
});

/** The gravest come first. */
export function findingsWithin(path: JsonPath): Finding[] {
  const pointer = pointerOf(path);
  return findings.value.filter(({ at }) => isWithin(at, pointer));
}

/** A message starts with its place, such as "rules[3].play: ", which the page shows in its own way. */
function withoutPlace(finding: Finding): Finding {
  const [section] = keysOfPointer(finding.at);
  const hasPlace = section !== undefined && finding.message.startsWith(section);
  return hasPlace ? { ...finding, message: finding.message.replace(/^("(\\.|[^"\\])*"|[^" ])*?: /, '') } : finding;
}

/** First the text alone, then the open track's audio, and last all the audio, which in a large bank takes long. */
async function check(draft: string, signal: AbortSignal) {
  const run = async (decodes?: string) =>
    (await send<Finding[]>('POST', addressOf('check'), { text: draft, decodes }, signal)).map(withoutPlace);
  checkStage.value = 'text';
  await sleep(PAUSE_BEFORE_CHECK_MS, signal);
  const quick = await run();
  const quickKeys = new Set(quick.map(keyOf));
  const needsAudio = (finding: Finding) => !quickKeys.has(keyOf(finding));
  batch(() => {
    inText.value = quick;
    checkStage.value = 'audio';
  });
  await sleep(PAUSE_BEFORE_DECODING_MS, signal);

  const open = selected.value;
  if (open?.[0] === 'tracks' && namesIn('tracks').length > 1) {
    const isOwn = ({ at }: Finding) => isWithin(at, pointerOf(open));
    const own = (await run(pointerOf(open))).filter(isOwn).filter(needsAudio);
    inAudio.value = [...inAudio.value.filter((finding) => !isOwn(finding)), ...own];
  }

  const all = await run('');
  batch(() => {
    inText.value = all.filter((finding) => !needsAudio(finding));
    inAudio.value = all.filter(needsAudio);
    checkStage.value = 'done';
  });
}

export function keepChecking() {
  effect(() => {
    const [draft] = [text.value, files.value];
    if (!hasBank.value) return;
    const life = new AbortController();
    check(draft, life.signal).catch((error) => {
      if (life.signal.aborted) return;
      checkStage.value = 'failed';
      report(error);
    });
    return () => life.abort();
  });
}
