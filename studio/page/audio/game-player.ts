// The whole bank, played as a game would play it.
import { signal } from '@preact/signals';
import type { AudioService } from 'segue-audio';

import { text } from '../bank/document.ts';
import { channelNames } from '../bank/selection.ts';
import { type FactValue, mentionedFacts } from '../game/facts.ts';
import { report } from '../notices.ts';
import { LiveEngine } from './live-engine.ts';
import { takeSpeakers } from './speakers.ts';
import { CUT, playTransition } from './transition-trial.ts';

export const engine = new LiveEngine(text);
/** Set once the engine is open. */
export const gameAudio = signal<AudioService | undefined>(undefined);
/** While it is stopped, the engine still judges the rules. In a trial, calls override them. */
export const gameMode = signal<'stopped' | 'running' | 'trial'>('stopped');
export const isPaused = signal(false);
/** Those that the user has set. */
const chosenFacts = signal(new Map<string, FactValue | undefined>());

let opening: Promise<AudioService> | undefined;
let trial = new AbortController();

/** A game always has a screen, so that fact starts on the first one that the bank mentions. */
export function factValue(name: string): FactValue | undefined {
  if (chosenFacts.value.has(name) || name !== 'screen') return chosenFacts.value.get(name);
  return mentionedFacts.value.find((fact) => fact.name === name)?.values[0];
}

function silence(audio: AudioService) {
  for (const channel of channelNames()) audio.stopMusic({ ...CUT, fadeMs: 50, channel });
  audio.stopSounds(50);
}

function enterScreen(audio: AudioService) {
  const isStopped = gameMode.peek() === 'stopped';
  // The winning rule's sound would start before it could be stopped.
  audio.previewSettings({ muted: isStopped });
  const facts = Object.fromEntries([...chosenFacts.peek()].filter(([name]) => name !== 'screen'));
  audio.onScreenChanged(String(factValue('screen') ?? ''), facts);
  isPaused.value = false;
  if (isStopped) silence(audio);
}

export function openGame(): Promise<AudioService> {
  return (opening ??= engine.open().then(
    (audio) => {
      engine.onEdited = () => gameMode.peek() === 'stopped' && enterScreen(audio);
      enterScreen(audio);
      return (gameAudio.value = audio);
    },
    (error) => {
      opening = undefined;
      throw error;
    },
  ));
}

/** Runs once the engine has the latest edit. */
function withAudio(action: (audio: AudioService) => unknown) {
  openGame()
    .then((audio) => engine.settled().then(() => action(audio)))
    .catch(report);
}

export function stopGame() {
  trial.abort();
  gameMode.value = 'stopped';
  const audio = gameAudio.peek();
  if (audio) enterScreen(audio);
}

export function runGame() {
  takeSpeakers(stopGame);
  trial.abort();
  gameMode.value = 'running';
  withAudio(enterScreen);
}

export function setFact(name: string, value: FactValue | undefined) {
  chosenFacts.value = new Map(chosenFacts.value).set(name, value);
  const audio = gameAudio.peek();
  if (!audio) return;
  if (name === 'screen' && gameMode.peek() === 'trial') runGame();
  else if (name === 'screen' || gameMode.peek() === 'stopped') enterScreen(audio);
  else audio.setFacts({ [name]: value });
}

export function togglePause() {
  isPaused.value = !isPaused.value;
  withAudio((audio) => (isPaused.peek() ? audio.onGamePaused() : audio.onGameResumed()));
}

/** These are heard whether or not the game is running. */
function trigger(action: (audio: AudioService) => unknown) {
  withAudio(async (audio) => {
    await audio.ready;
    audio.previewSettings({ muted: false });
    action(audio);
  });
}

export const playSound = (name: string) => trigger((audio) => audio.playSound(name));
export const pressButton = () => trigger((audio) => audio.onButtonPressed());

function startTrial(run: (audio: AudioService, signal: AbortSignal) => unknown) {
  takeSpeakers(stopGame);
  trial.abort();
  const { signal } = (trial = new AbortController());
  gameMode.value = 'trial';
  withAudio((audio) => {
    signal.throwIfAborted();
    audio.onGameResumed();
    isPaused.value = false;
    return run(audio, signal);
  });
}

export function hearMusic(name: string) {
  startTrial((audio) => {
    audio.previewSettings({ muted: false });
    audio.playMusic(name, { ...CUT, restart: true });
  });
}

export const skipTrack = () => withAudio((audio) => audio.skip());

/** An empty name is silence. */
export function hearTransition(from: string, to: string, channel: string) {
  startTrial((audio, signal) => playTransition(audio, { from, to, channel }, signal));
}
