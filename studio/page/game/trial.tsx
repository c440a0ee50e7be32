import { ArrowLeftRight, Play } from 'lucide-preact';
import { useState } from 'preact/hooks';

import { hearTransition } from '../audio/game-player.ts';
import { musicNames } from '../bank/edits.ts';
import { channelNames } from '../bank/selection.ts';
import { Button, Select } from '../forms/controls.tsx';

interface TrialProps {
  /** Left out, the user chooses. */
  channel?: string;
  /** With none, any music will do. An empty name is silence. */
  fromOptions?: string[];
  toOptions?: string[];
}

const wordsFor = (name: string) => name || 'silence';

export function TransitionTrial({ channel, fromOptions = [], toOptions = [] }: TrialProps) {
  const [chosen, setChosen] = useState<{ from?: string; to?: string; channel?: string }>({});
  const anything = [...musicNames(), ''];
  const [froms, tos] = [fromOptions.length > 0 ? fromOptions : anything, toOptions.length > 0 ? toOptions : anything];
  const pick = (options: string[], name?: string, other?: string) =>
    options.find((each) => each === name) ?? options.find((each) => each !== other) ?? options[0] ?? '';
  const from = pick(froms, chosen.from, toOptions[0]);
  const to = pick(tos, chosen.to, from);
  const line = channel ?? pick(channelNames(), chosen.channel);
  const choose = (changes: typeof chosen) => setChosen({ from, to, channel: line, ...changes });
  return (
    <div class="toolbar trial" role="group" aria-label="Try a transition">
      <Select
        label="Try from"
        value={from}
        options={froms}
        wordsFor={wordsFor}
        onChange={(name) => choose({ from: name })}
      />
      {channel === undefined ? (
        <Button
          icon={ArrowLeftRight}
          kind="quiet"
          title="Swap the two"
          onClick={() => choose({ from: to, to: from })}
        />
      ) : (
        <span>→</span>
      )}
      <Select label="Try to" value={to} options={tos} wordsFor={wordsFor} onChange={(name) => choose({ to: name })} />
      {channel === undefined && channelNames().length > 1 && (
        <Select
          label="Channel"
          value={line}
          options={channelNames()}
          wordsFor={(name) => name || 'game music'}
          onChange={(name) => choose({ channel: name })}
        />
      )}
      <Button
        icon={Play}
        kind="primary"
        title="Starts just before the moment of the change"
        disabled={from === to}
        onClick={() => hearTransition(from, to, line)}
      >
        Hear the transition
      </Button>
    </div>
  );
}
