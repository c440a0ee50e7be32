// One stem: its name, its solo and mute, and its waveform.
import type { Layout } from '../../shared/protocol.ts';
import type { Stem } from '../../shared/stems.ts';
import type { TrackPlayer } from '../audio/track-player.ts';
import { Canvas, colourAt, type Size } from '../canvas.tsx';
import { wordsForCondition } from '../forms/summaries.ts';
import { baseNameOf } from '../wording.ts';
import type { Waveforms } from './loading.ts';
import { paintGrid } from './ruler.ts';
import type { Span } from './viewport.ts';
import { Waveform } from './waveform.ts';

interface LaneProps {
  stem: Stem;
  index: number;
  /** What all the track's stems' names begin with, which need not be shown. */
  sharedPrefix: string;
  player: TrackPlayer;
  layout: Layout;
  span: Span;
  waveforms: Waveforms;
  introSeconds: number;
  /** The sample that reaches a lane's edge. It is the same for all stems, so that their levels can be compared. */
  fullScale: number;
  isSelected: boolean;
  onSelect: () => void;
}

export function Lane(props: LaneProps) {
  const { stem, index, player, layout, span, waveforms, introSeconds, fullScale } = props;
  const [intro, waveform] = [waveforms.get(stem.intro), waveforms.get(stem.file)];
  const name = baseNameOf(stem.file);
  const isHeard = player.isHeard(index);
  const paint = (context: CanvasRenderingContext2D, size: Size) => {
    paintGrid(context, size, layout, span);
    context.fillStyle = isHeard ? colourAt(index) : '#4a505c';
    if (intro instanceof Waveform) intro.paint(context, size, span, fullScale);
    const afterIntro = { ...span, startSeconds: span.startSeconds - introSeconds };
    if (waveform instanceof Waveform) waveform.paint(context, size, afterIntro, fullScale);
  };
  const toggle = (which: 'muted' | 'soloed', verb: string) => (
    <button
      class={`switch ${which}`}
      title={verb}
      aria-label={`${verb} ${name}`}
      aria-pressed={player[which].value.includes(index)}
      onClick={() => player.toggle(which, index)}
    >
      {verb[0]}
    </button>
  );
  const failure = [intro, waveform].find((each) => typeof each === 'string');
  return (
    <div class="lane" style={{ '--colour': colourAt(index) }}>
      <div class={`lane-head ${props.isSelected ? 'selected' : ''}`}>
        <button class="stem" title={stem.file} aria-label={`Stem ${name}`} onClick={props.onSelect}>
          <span class="name">{name.slice(props.sharedPrefix.length) || name}</span>
          <small class="name">{wordsForCondition(stem.definition.when)}</small>
        </button>
        {toggle('muted', 'Mute')}
        {toggle('soloed', 'Solo')}
      </div>
      <div class="wave" aria-busy={waveform === undefined}>
        <Canvas paint={paint} inputs={[layout, span, intro, waveform, isHeard, introSeconds, fullScale]} />
        {(failure || !waveform) && <p class={failure ? 'error' : ''}>{failure ?? 'Reading…'}</p>}
      </div>
    </div>
  );
}
