import { factValue, setFact } from '../audio/game-player.ts';
import { Button, Input, Select } from '../forms/controls.tsx';
import { fromTyped, toTyped } from '../forms/typed.ts';
import { type Fact, type FactValue, mentionedFacts } from './facts.ts';

/** A fact with more values than this has a list in place of buttons. */
const MOST_BUTTONS = 16;

function FactControl({ name, values, slider }: Fact) {
  const value = factValue(name);
  const setTyped = (typed: string) => {
    const parsed = fromTyped(typed);
    setFact(name, typeof parsed === 'object' ? undefined : parsed);
  };
  const unset = name === 'screen' ? 'any other' : 'not set';
  const button = (choice: FactValue | undefined) => (
    <Button key={toTyped(choice)} kind="choice" pressed={choice === value} onClick={() => setFact(name, choice)}>
      {toTyped(choice) || unset}
    </Button>
  );
  return (
    <div class="fact" role="group" aria-label={`Fact ${name}`}>
      <h3>{name}</h3>
      <div class="row wraps">
        {slider && (
          <>
            <input
              type="range"
              aria-label={name}
              class={typeof value === 'number' ? '' : 'unset'}
              {...slider}
              value={typeof value === 'number' ? value : slider.min}
              onInput={(event) => setFact(name, event.currentTarget.valueAsNumber)}
            />
            <Input label={`Value of ${name}`} value={toTyped(value)} placeholder="–" onCommit={setTyped} />
          </>
        )}
        {values.length > MOST_BUTTONS ? (
          <Select label={name} value={toTyped(value)} none={unset} options={values.map(toTyped)} onChange={setTyped} />
        ) : (
          [...values, undefined].map(button)
        )}
      </div>
    </div>
  );
}

export function FactControls() {
  const facts = mentionedFacts.value;
  if (facts.length === 0) return <p>The facts that rules, stems and mixes mention will appear here.</p>;
  return (
    <>
      {facts.map((fact) => (
        <FactControl key={fact.name} {...fact} />
      ))}
    </>
  );
}
