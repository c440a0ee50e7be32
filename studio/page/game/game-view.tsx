import { MousePointerClick, Pause } from 'lucide-preact';

import { gameMode, isPaused, playSound, pressButton, togglePause } from '../audio/game-player.ts';
import { namesIn, read } from '../bank/edits.ts';
import { Button } from '../forms/controls.tsx';
import { FactControls } from './fact-controls.tsx';
import { LiveStrip } from './live-strip.tsx';
import { TransitionTrial } from './trial.tsx';
import { Verdicts } from './verdicts.tsx';

function Actions() {
  const sounds = namesIn('sounds');
  return (
    <>
      <h2>Events</h2>
      <div class="row wraps">
        <Button icon={Pause} pressed={isPaused.value} disabled={gameMode.value === 'stopped'} onClick={togglePause}>
          Pause the game
        </Button>
        {read(['buttons']) && (
          <Button icon={MousePointerClick} onClick={pressButton}>
            Press a button
          </Button>
        )}
      </div>
      {sounds.length > 0 && <h2>Sounds</h2>}
      <div class="row wraps">
        {sounds.map((name) => (
          <Button key={name} kind="choice" onClick={() => playSound(name)}>
            {name}
          </Button>
        ))}
      </div>
    </>
  );
}

export function GameView() {
  return (
    <div class="game">
      <section class="facts scrolls" aria-label="Facts">
        <h2>Facts</h2>
        <FactControls />
        <Actions />
      </section>
      <LiveStrip />
      <TransitionTrial />
      <section class="rules scrolls">
        <h2>Rules: the first match wins</h2>
        <Verdicts />
      </section>
    </div>
  );
}
