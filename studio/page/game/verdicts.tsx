// Each rule with the engine's verdict on it.
import { Fragment } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Inspection } from 'segue-audio';

import { gameMode, runGame } from '../audio/game-player.ts';
import { listIn, select } from '../bank/selection.ts';
import { Button } from '../forms/controls.tsx';
import { steadyPart } from './monitor.ts';

const channels = steadyPart(({ rules, channels }) => [
  { name: '', rules },
  ...channels.map(({ name, rules }) => ({ name, rules })),
]);

type VerdictProps = Inspection['rules'][number] & { channel: string; index: number };

const Verdict = ({ when, action, verdict, whyLost, channel, index }: VerdictProps) => (
  <li class={verdict}>
    <button title="Edit this rule" onClick={() => select('rules', [...listIn(channel, 'rules'), index])}>
      <span class="index">{index}</span>
      <span class="when">{when || 'always'}</span>
      <span class="action">{action}</span>
      <span class="why">{verdict === 'won' ? 'wins' : whyLost || 'an earlier rule wins'}</span>
    </button>
  </li>
);

export function Verdicts() {
  const list = useRef<HTMLDivElement>(null);
  const lines = channels.value ?? [];
  const winner = lines[0]?.rules.findIndex(({ verdict }) => verdict === 'won');
  useEffect(() => list.current?.querySelector('.won')?.scrollIntoView({ block: 'nearest' }), [winner]);
  return (
    <div ref={list}>
      {gameMode.value === 'trial' && (
        <div class="row note">
          <span class="name">A trial overrides the rules.</span>
          <Button onClick={runGame}>Back to the rules</Button>
        </div>
      )}
      {lines.map(({ name, rules }) => (
        <Fragment key={name}>
          {name && <h3>{name}</h3>}
          <ol class="verdicts" aria-label={name ? `Rules of ${name}` : 'Rules'}>
            {rules.map((rule, index) => (
              <Verdict key={index} {...rule} channel={name} index={index} />
            ))}
          </ol>
          {!rules.some(({ verdict }) => verdict === 'won') && (
            <p>{rules.length === 0 ? 'There are no rules yet.' : 'No rule matches, so the music carries on.'}</p>
          )}
        </Fragment>
      ))}
    </div>
  );
}
