// The live timeline beside the buses' meters.
import { useSignalEffect } from '@preact/signals';
import { useRef } from 'preact/hooks';

import { engine, gameMode } from '../audio/game-player.ts';
import { prepare, useSize } from '../canvas.tsx';
import { rounded } from '../wording.ts';
import { history, inspection, steadyPart, useMonitor } from './monitor.ts';
import { paintTimeline } from './timeline.ts';

const METER_FLOOR_DB = -60;
const METER_FALL_DB_PER_LOOK = 1.2;

const buses = steadyPart(({ buses }) =>
  buses.map(({ name, mix }) => ({ name, mix: mix.map(({ key, value }) => `${key} ${rounded(value)}`).join(', ') })),
);
const heardTracks = steadyPart(({ tracks }) => tracks.map(({ track, state }) => `${track} ${state}`).join(', '));

function Timeline() {
  const [canvas, size] = useSize<HTMLCanvasElement>();
  const latestSize = useRef(size);
  latestSize.current = size;
  useSignalEffect(() => {
    const now = inspection.value;
    const context = prepare(canvas.current, latestSize.current);
    if (now && context) paintTimeline(context, latestSize.current, history, now);
  });
  return <canvas ref={canvas} role="img" aria-label={`Timeline: ${heardTracks.value || 'silence'}`} />;
}

function Meter({ name, mix }: { name: string; mix: string }) {
  const meter = useRef<HTMLDivElement>(null);
  const levelDb = useRef(METER_FLOOR_DB);
  useSignalEffect(() => {
    const peak = inspection.value?.buses.find((bus) => bus.name === name)?.peak ?? 0;
    const level = Math.max(METER_FLOOR_DB, 20 * Math.log10(peak), levelDb.current - METER_FALL_DB_PER_LOOK);
    if (level === levelDb.current) return;
    levelDb.current = level;
    meter.current?.style.setProperty('--unlit', String(Math.max(0, level / METER_FLOOR_DB)));
    meter.current?.setAttribute('aria-valuenow', String(Math.min(0, Math.round(level))));
  });
  return (
    <div class="bus">
      <span class="name" title={mix}>
        {name} <small>{mix}</small>
      </span>
      <div
        ref={meter}
        class="meter"
        role="meter"
        aria-label={`${name} level`}
        aria-valuemin={METER_FLOOR_DB}
        aria-valuemax={0}
        aria-valuenow={METER_FLOOR_DB}
      />
    </div>
  );
}

export function LiveStrip() {
  useMonitor();
  return (
    <section class="live" aria-label="Live">
      <div class="timeline">
        <Timeline />
        {engine.hasRefusedEdit.value ? (
          <p class="error">The bank has an error, so the last version without one plays on.</p>
        ) : (
          gameMode.value === 'stopped' && <p>Run the game to see and hear what plays.</p>
        )}
      </div>
      <div class="buses">
        {buses.value?.map((bus) => (
          <Meter key={bus.name} {...bus} />
        ))}
      </div>
    </section>
  );
}
