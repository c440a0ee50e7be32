// What `segue check` says of intros, grids, markers, playlists, mixes and facts.
import assert from 'node:assert/strict';
import { describe, test } from 'node:test';

import { pages, snippetsIn } from '../docs/markdown.mjs';
import { parseJson } from '../docs/playground.mjs';
import { assertFinds, check, rowOf } from './checking.mjs';
import { level, Project, RATE, tone, wav } from './project.mjs';

/** At this tempo a.wav is one bar. */
const onGrid = { file: 'a.wav', bpm: 240 };
const rulesFor = (...names) => names.map((play) => ({ when: { screen: play }, play }));
/** It ends at the top of a wave, so it clicks if it loops. */
const CUT = { 'cut.wav': tone(110.25) };

/** A WAV with an ACID tempo, and a cue point named "drop". */
function tagged(bpm) {
  const chunk = (name, ...parts) => {
    const content = Buffer.concat(parts.map((part) => Buffer.from(part.buffer ?? part)));
    return Buffer.concat([Buffer.from(name), Buffer.from(Uint32Array.of(content.length).buffer), content]);
  };
  const file = Buffer.concat([
    tone(440),
    chunk('acid', Float32Array.of(0, 0, 0, 0, 0, bpm)),
    chunk('cue ', Uint32Array.of(1, 1, 2000, 0, 0, 0, 2000)),
    chunk('LIST', 'adtl', 'labl', Uint32Array.of(10, 1), 'drop\0\0'),
  ]);
  file.writeUInt32LE(file.length - 8, 4);
  return file;
}

describe('intros', () => {
  test('an intro counts in the length, the loop, the peak, the points and the download', () => {
    const song = { ...onGrid, intro: 'intro.wav', markers: { late: '2.5s' }, loop: { start: '2s', end: '3 bars' } };
    const result = check({ tracks: { song } }, { 'intro.wav': tone(440, 2 * RATE, 0.5) });
    assertFinds(result, 0);
    const row = rowOf(result.stdout, 'song');
    assert.deepEqual([row[1], row[3], row[4], row[6]], ['0:03.00', '0:02.00 to 0:03.00', '1.00', '-6.0']);
    assert.match(result.stdout, /and 97 kB in 2 files on demand/);
  });

  test('one that is missing, misspelt, or of another rate or length is an error', () => {
    const withIntro = (intro) => ({ intro, file: 'a.wav' });
    const tracks = {
      a: withIntro('gone.wav'),
      b: withIntro('A.wav'),
      c: withIntro('fast.wav'),
      d: { ...withIntro('a.wav'), layers: [{ file: 'a.wav' }, withIntro('short.wav')] },
    };
    assertFinds(
      check({ tracks }, { 'fast.wav': tone(440, RATE, 0.1, 16000), 'short.wav': level(0, 10) }),
      1,
      /^error: tracks.a: gone.wav: no such file$/,
      /^error: tracks.b: A.wav: wrong letter case/,
      /^error: tracks.c: an intro and a file of different rates: fast.wav is 16000 Hz, and a.wav is 8000$/,
      /^error: tracks.d: intros of different lengths: short.wav has 10 frames, and a.wav has 8000$/,
    );
  });

  test('the seam is that of the loop, even where the loop begins in the intro', () => {
    const tracks = {
      clean: { intro: 'cut.wav', file: 'a.wav' },
      cut: { intro: 'a.wav', file: 'cut.wav' },
      within: { intro: 'cut.wav', file: 'a.wav', loop: { start: 18 } },
    };
    assertFinds(
      check({ tracks }, CUT),
      0,
      /tracks.cut: .* clicks.* from frame 16000 back to 8000$/,
      /tracks.within: .* clicks.* from frame 16000 back to 18$/,
    );
  });

  test('a render does not write over one', () => {
    const bank = { version: 1, tracks: { song: { intro: 'intro.wav', file: 'a.wav' } } };
    const project = new Project({ 'audio.json': bank, 'a.wav': tone(440), 'intro.wav': tone(440), s: '1 end' });
    assert.match(project.segue('render', 'audio.json', 's', '-o', 'intro.wav').stderr, /uses that file already/);
  });
});

describe('loops', () => {
  test('a track loops unless every way to it goes through a playlist that advances', () => {
    const playlists = { inner: ['cut'], outer: { tracks: ['inner'], advance: true } };
    const bank = { tracks: { cut: 'cut.wav' }, playlists };
    assertFinds(check({ ...bank, rules: rulesFor('outer') }, CUT), 0);
    assertFinds(check({ ...bank, rules: rulesFor('outer', 'inner') }, CUT), 0, /seam clicks/);
  });

  test('a track whose tail lies over its pickup has no seam, and its bars count from entry to exit', () => {
    const segment = { file: 'cut.wav', bpm: 480, entry: 18 };
    assertFinds(check({ tracks: { t: { ...segment, exit: '1 bar' } } }, CUT), 0);
    assertFinds(check({ tracks: { t: { ...segment, exit: '5 beats' } } }, CUT), 0, /125 ms over 1 bar/);
  });

  test('silence at a seam is advice, unless it is a rest, an ending or the pause of an alarm', () => {
    const between = (start, end, gain = () => 1) =>
      wav(RATE, (frame) => (frame >= start && frame < end ? 0.25 * gain(frame) * Math.cos(frame) : 0));
    const files = {
      'gap.wav': between(200, 7799),
      'long.wav': between(300, 2000),
      'fades.wav': between(300, 7000, (frame) => Math.exp(-frame / 1000)),
      'none.wav': level(0),
    };
    const tracks = {
      gap: 'gap.wav',
      long: 'long.wav',
      rest: { file: 'long.wav', bpm: 240 },
      fades: 'fades.wav',
      none: 'none.wav',
      covered: { file: 'gap.wav', layers: [{ file: 'a.wav' }] },
      mended: { file: 'gap.wav', loop: { start: 200, end: 200 + 710 * 10 } },
    };
    const sounds = { alarm: { file: 'long.wav', loop: true }, rain: { file: 'gap.wav', loop: true }, once: 'gap.wav' };
    assertFinds(
      check({ tracks, sounds }, files),
      0,
      /^warning: tracks.gap: gap.wav: the loop's seam has 50 ms of silence; trim it, or loop from frame 200 to 7799$/,
      /^warning: tracks.long: long.wav: the loop's seam has 788 ms of silence/,
      /^warning: sounds.rain: gap.wav: the loop's seam has 50 ms of silence/,
    );
  });

  test('a point past the end is advice', () => {
    const tracks = {
      a: { file: 'a.wav', entry: '2s' },
      b: { ...onGrid, firstBeat: '2s' },
      c: { ...onGrid, loop: { end: '2 bars' } },
    };
    const sounds = { fits: { file: 'a.wav', entry: RATE - 1 }, late: { file: 'a.wav', entry: '1s' } };
    assertFinds(
      check({ tracks, sounds }),
      0,
      /^warning: tracks.a: its "entry" lies past the end of its 8000 frames$/,
      /^warning: tracks.b: its "firstBeat" lies past the end/,
      /^warning: tracks.c: the loop's end is past the file's 8000 frames$/,
      /^warning: sounds.late: a.wav: its "entry" lies past the end of its 8000 frames$/,
    );
  });
});

describe('moments', () => {
  const tracks = { plain: 'a.wav', timed: onGrid, marked: { ...onGrid, markers: { chorus: '2 beats' } } };
  const playlists = { inner: ['plain', 'timed'], outer: ['inner'] };
  const withTransitions = (...transitions) =>
    check({ tracks, playlists, rules: rulesFor('plain', 'timed', 'marked', 'outer'), transitions });

  test('a change cannot wait for a grid or a marker that its old track lacks', () => {
    assertFinds(
      withTransitions({ from: 'outer', at: 'bar' }, { from: ['marked', 'timed'], at: 'marker' }, { at: 'beat' }),
      0,
      /^warning: transitions\[0\]: "at": "bar" does not wait when it leaves "plain", for want of "bpm"$/,
      /^warning: transitions\[1\]: "at": "marker" does not wait when it leaves "timed", for want of "markers"$/,
      /^warning: transitions\[2\]: "at": "beat" does not wait when it leaves "plain",/,
    );
    assertFinds(withTransitions({ from: ['plain', 'outer'], at: 'end' }, { at: 'bar' }), 0);
  });

  test('one that names only its target is advice only if it can never wait', () => {
    assertFinds(withTransitions({ to: 'timed', at: 'marker' }), 0);
    assertFinds(withTransitions({ to: 'marked', at: 'marker' }), 0, /leaves "plain" and "timed", for want of "markers/);
  });

  test("a channel's transitions concern only what it plays", () => {
    const air = (play) => ({ rules: [{ play }], transitions: [{ at: 'bar' }] });
    const bank = { tracks, rules: rulesFor(...Object.keys(tracks)) };
    assertFinds(check({ ...bank, channels: { air: air('timed') } }), 0);
    assertFinds(check({ ...bank, channels: { air: air('plain') } }), 0, /^warning: channels.air.transitions\[0\]: /);
  });

  test('a change cannot enter at a place that its new track lacks', () => {
    for (const enter of ['chorus', '3 beats', '0.5s', 7999, 'samePosition']) {
      assertFinds(withTransitions({ to: 'marked', enter }), 0);
    }
    for (const [to, enter, pattern] of [
      ['marked', 'chorsu', /: it cannot enter "marked" at "chorsu": there is no such marker; did you mean "chorus"\?$/],
      ['plain', 'sameposition', /did you mean "samePosition"\?$/],
      ['outer', '1 beat', /: it cannot enter "plain" at "1 beat": beats and bars need a "bpm"$/],
      ['timed', '1 bar', /: it cannot enter "timed" at "1 bar": that is past the end$/],
      [undefined, 'chorus', /: it cannot enter "plain" and "timed" at "chorus"/],
    ]) {
      assertFinds(withTransitions({ to, enter }), 0, pattern);
    }
  });

  test('silence has no moment to wait for, and no place to enter at or from', () => {
    assertFinds(
      withTransitions({ from: null, at: 'end', enter: 'samePosition' }, { to: [null], enter: '0.5s' }),
      0,
      /^warning: transitions\[0\]: "at": "end" does not wait, since it only leaves silence$/,
      /^warning: transitions\[0\]: "samePosition" has no effect, since it only leaves silence$/,
      /^warning: transitions\[1\]: "enter" has no effect, since it only leads to silence$/,
    );
    const either = { from: [null, 'timed'], to: [null, 'marked'], at: 'bar', enter: 'samePosition' };
    assertFinds(withTransitions({ from: null, to: 'timed', enter: '1 beat' }, either), 0);
  });

  const stingers = { hit: { file: 'a.wav', at: 'beat' }, sting: { file: 'a.wav', at: 'marker' } };

  test('a stinger needs some track to wait for', () => {
    assertFinds(check({ tracks, sounds: stingers }), 0);
    assertFinds(
      check({ tracks: { plain: 'a.wav' }, sounds: stingers }),
      0,
      /^warning: sounds.hit: "at": "beat" does not wait, since no track has "bpm"$/,
      /^warning: sounds.sting: "at": "marker" does not wait, since no track has "markers"$/,
    );
  });

  test("a WAV's own tempo and cue points will do", () => {
    const transitions = [{ from: 't', to: 't', at: 'marker', enter: 'drop' }, { at: 'bar' }];
    const result = check({ tracks: { t: 't.wav' }, sounds: stingers, transitions }, { 't.wav': tagged(480) });
    assertFinds(result, 0);
    assert.equal(rowOf(result.stdout, 't')[4], '2.00');
  });
});

describe('playlists', () => {
  const tracks = { a: 'a.wav', b: 'a.wav', c: 'a.wav' };
  const withList = (list, more) => check({ tracks, playlists: { list }, ...more });

  test('a track listed several times in a shuffle is told what to write', () => {
    assertFinds(
      withList(['a', 'a', 'b', 'a']),
      0,
      /playlists.list: "a" is listed 3 times.* "order": "random", "avoidLast": 0 and {"play": "a", "weight": 3}$/,
    );
    assertFinds(withList({ tracks: ['a', 'b', 'a'], order: 'sequence' }), 0);
  });

  test('a weight that avoidLast keeps from its share is advice', () => {
    const weighted = (weight, avoidLast) =>
      withList({ tracks: [{ play: 'a', weight }, 'b', 'c'], order: 'random', avoidLast });
    assertFinds(
      weighted(6),
      0,
      /^warning: playlists.list: "a" has 75% of the weight, but "avoidLast": 1 gives it at most 50% .* "avoidLast": 0$/,
    );
    assertFinds(weighted(2, 9), 0, /has 50% .* at most 33%/);
    for (const result of [weighted(6, 0), weighted(2), weighted(1, 9)]) assertFinds(result, 0);
  });

  test('a repeat needs a playlist that advances, at any depth', () => {
    const list = [{ play: 'a', repeat: 2 }];
    assertFinds(withList(list), 0, /playlists.list: the "repeat" of "a" has no effect without "advance": true/);
    assertFinds(withList({ tracks: list, advance: true }), 0);
    const playlists = { list, middle: ['list'], top: { tracks: ['middle'], advance: true } };
    assertFinds(check({ tracks, playlists }), 0);
  });

  test("a transition between a playlist's songs is told of crossfadeMs", () => {
    const list = { tracks: ['a', 'b'], advance: true };
    const between = (transition, keys, rules = rulesFor('list', 'c')) =>
      withList({ ...list, ...keys }, { rules, transitions: [transition] });
    const advice =
      /^warning: transitions\[0\]: .* not as "list" advances from song to song; give that playlist "crossfadeMs"/;
    for (const transition of [{ from: 'a', to: 'b' }, { to: ['a', 'b'] }, { from: 'list', to: 'list' }]) {
      assertFinds(between(transition), 0, advice);
    }
    for (const transition of [{}, { from: 'list' }, { from: 'list', to: 'c' }]) assertFinds(between(transition), 0);
    assertFinds(between({ from: 'list', to: 'list' }, { crossfadeMs: 9 }), 0);
    assertFinds(between({ from: 'a', to: 'b' }, {}, rulesFor('list', 'a', 'b', 'c')), 0);
  });
});

describe('the mix', () => {
  test('a key that earlier entries for its bus always shadow is advice', () => {
    const mixes = [
      { when: { depth: { min: 1 } }, bus: 'music', lowpassHz: 800 },
      { when: { depth: { min: 5 } }, bus: 'master', lowpassHz: 400 },
      { when: { depth: { min: 5 } }, bus: 'music', lowpassHz: 400, volume: 0.5 },
      { bus: 'music', lowpassHz: 9000, volume: 1 },
    ];
    assertFinds(
      check({ mixes }),
      0,
      /^warning: mixes\[2\].lowpassHz: never applies: it is shadowed by mixes\[0\] \(depth=1..\); move it up$/,
    );
  });

  test('reverbSeconds needs a reverb', () => {
    const withReverb = (reverb) => check({ reverbSeconds: 3, mixes: [{ bus: 'music', reverb }] });
    assertFinds(withReverb(0), 0, /^warning: reverbSeconds: it has no effect/);
    assertFinds(withReverb({ fact: 'size', curve: [[0, 0], [1, 1]] }), 0);
    assertFinds(check({ reverbSeconds: 3, pause: { hold: false, reverb: 0.5 } }), 0);
  });

  test('a sound that ducks its own bus is advice', () => {
    const sounds = {
      boom: { file: 'a.wav', duckDb: { soundEffects: 6 } },
      fine: { file: 'a.wav', bus: 'voice', duckDb: { soundEffects: 6, music: 9, voice: 0 } },
      line: { file: 'a.wav', bus: 'voice', duckDb: { voice: 6 } },
    };
    assertFinds(
      check({ buses: ['voice'], sounds }),
      0,
      /^warning: sounds.boom.duckDb: the sound ducks itself, since "soundEffects" is its own bus/,
      /^warning: sounds.line.duckDb: .* "voice"/,
    );
  });

  test('a group or a mixed bus that no sound is in is advice', () => {
    const bank = { groups: { guns: 1, steps: 2 }, soundDefaults: { group: 'guns' }, sounds: { shot: 'a.wav' } };
    assertFinds(
      check({ ...bank, buses: ['air'], mixes: [{ bus: 'air', volume: 0 }] }),
      0,
      /^warning: buses: "air" is unused: no sound or channel names it, so mixes\[0\] has no effect$/,
      /^warning: groups.steps: unused/,
    );
  });
});

describe('facts', () => {
  const pair = (first, second) => check({ rules: [{ when: { [first]: 1 } }, { when: { [second]: 2 } }] });

  test('a name one letter from another is found in rules, layers, mixes and curves', () => {
    const curve = (fact) => ({ fact, curve: [[0, 1]] });
    const layers = [{ file: 'a.wav', when: { haelth: 1 }, volume: curve('healths') }];
    assertFinds(
      check({
        tracks: { t: { layers } },
        rules: [{ when: { helth: 1 } }, { when: { health: 1 }, play: 't' }, { when: { health: 2, scren: 'a' } }],
        mixes: [{ when: { Health: 1 }, bus: 'music', volume: curve('healtg') }],
        pause: { hold: false, volume: curve('heath') },
      }),
      0,
      /^warning: rules\[0\]: the fact "helth" is one letter from "health" in rules\[1\]; is one of them misspelt\?$/,
      /^warning: rules\[2\]: the fact "scren" is one letter from "screen"/,
      /^warning: tracks.t.layers: the fact "haelth"/,
      /^warning: tracks.t.layers: the fact "healths"/,
      /^warning: mixes\[0\]: the fact "Health"/,
      /^warning: mixes\[0\]: the fact "healtg"/,
      /^warning: pause: the fact "heath"/,
    );
    assertFinds(pair('énergie', 'énérgie'), 0, /"énérgie" is one letter from "énergie"/);
  });

  test('names that differ by design are left alone', () => {
    const pairs = 'hp/mp boss1/boss2 boss/boss2 playerX/playerY team_a/team_b night/fight 体力/体重 health/wealthy';
    for (const names of pairs.split(' ')) assertFinds(pair(...names.split('/')), 0);
  });
});

test("the docs' banks are clean, but for what only their real files or their game could show", () => {
  const banks = pages.flatMap((page) => snippetsIn(page)).filter(({ kind }) => kind === 'bank');
  assert.ok(banks.length > 10);
  // The stand-in is silent, so it has no seam, but its length suits no track in particular.
  const standIn = wav(96 * 1000, () => 0, 1000);
  for (const { page, line, code } of banks) {
    const paths = [...code.matchAll(/"([^"]+\.(?:ogg|opus|mp3|wav|flac))"/g)].map(([, file]) => [file, standIn]);
    const { findings } = check(parseJson(code), Object.fromEntries(paths));
    assert.deepEqual(
      findings.filter((finding) => !/not whole bars|unless the game calls playMusic/.test(finding)),
      [],
      `${page}:${line}`,
    );
  }
});
