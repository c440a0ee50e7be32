import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { describe, test } from 'node:test';

import { until } from '../browser/harness/until.mjs';
import { run } from '../examples/programs.mjs';
import { BUILDS, decode, level, NATIVE, Project, RATE, smallGame, tone } from './project.mjs';

const frameAt = (samples, frame) => [...samples.subarray(2 * frame, 2 * frame + 2)];
const leftAt = (samples, seconds) => Number(samples[2 * Math.round(seconds * RATE)].toFixed(4));
const brief = (events) => events.map(({ frame, event, track, sound }) => `${frame / RATE} ${event} ${track ?? sound}`);
/** It fails unless the plot is well-formed XML. */
const textOfPlot = (project) => run('xmllint', ['--xpath', 'string(/)', project.path('plot.svg')]).stdout;

for (const [name, build] of BUILDS) {
  describe(`segue render, ${name}`, () => {
    test('each line takes effect at its exact frame, in a WAV that ffmpeg reads', () => {
      const project = new Project(smallGame(), build);
      const { stdout, samples } = project.render('0 screen menu\n0.500125 screen battle\n0.75 button\n1 end\n');
      assert.deepEqual(stdout.split('\n').sort(), [
        '',
        '{"frame": 0, "event": "trackStarted", "track": "menu", "rule": 0}',
        '{"frame": 4001, "event": "trackStarted", "track": "battle", "rule": 1}',
        '{"frame": 4001, "event": "trackStopped", "track": "menu"}',
      ]);
      assert.equal(samples.length, 2 * RATE);
      assert.deepEqual(
        [0, 4000, 4001, RATE - 1].flatMap((frame) => frameAt(samples, frame)),
        [0.125, 0.125, 0.125, 0.125, 0.25, 0.25, 0.25, 0.25],
      );
      assert.deepEqual(decode(project.path('out.wav')), samples);
    });

    test('the samples depend on the seed, and not on the block or on a plot', () => {
      const sounds = { click: { file: 'tone.wav', pitch: [0.5, 2] } };
      const project = new Project({ ...smallGame({ sounds, transitions: [] }), 'tone.wav': tone(440, 900) }, build);
      const script = '0 screen menu\n0.1 sound click\n0.2 screen battle\n0.3 pause\n0.5 resume\n1 end';
      const first = project.render(script, '--seed', 7);
      for (const options of [
        ['--block', 1],
        ['--block', 4096],
        ['--plot', 'plot.svg'],
      ]) {
        const again = project.render(script, '--seed', 7, ...options);
        assert.deepEqual([again.samples, again.events], [first.samples, first.events]);
      }
      assert.notDeepEqual(project.render(script, '--seed', 8).samples, first.samples);
    });

    test('--settings is in force from the first sample, and apply saves to it', () => {
      const stored = '{\n  "vsync": true,\n  "musicVolume": 0.5\n}\n';
      const project = new Project({ ...smallGame({ buses: ['voice'] }), 'settings.json': stored }, build);
      const script = '0 screen menu\n1 preview muted=true\n2 revert\n3 apply masterVolume=0.4 voiceVolume=0.1\n4 end';
      const { samples } = project.render(script, '--settings', 'settings.json');
      assert.deepEqual(
        [0, 1.5, 2.5, 3.5].map((seconds) => leftAt(samples, seconds)),
        [0.0625, 0, 0.0625, 0.025],
      );
      assert.equal(
        project.read('settings.json'),
        stored.replace('0.5', '0.5,\n  "masterVolume": 0.4,\n  "voiceVolume": 0.1'),
      );
    });

    test('apply saves each key that a line has named, though it is the default', () => {
      const project = new Project({ ...smallGame(), 'settings.json': '{}' }, build);
      const lines = ['preview muted=false', 'revert', 'preview musicVolume=1', 'apply mono=true masterVolume=1', 'end'];
      project.render(lines.map((line) => `0.1 ${line}`).join('\n'), '--settings', 'settings.json');
      assert.deepEqual(JSON.parse(project.read('settings.json')), { masterVolume: 1, musicVolume: 1, mono: true });
    });

    test('a damaged settings file gives the defaults, and is kept when a save replaces it', () => {
      const project = new Project({ ...smallGame(), 'settings.json': '{"musicVolume": 0,5}' }, build);
      project.write({ 'settings.json.bad': 'earlier' });
      const { status, stderr } = project.tryRender(
        '0 screen menu\n1 apply muted=true\n2 end',
        '--settings',
        'settings.json',
      );
      assert.equal(status, 1);
      assert.match(stderr, /^error: settings.json:1:18: a decimal comma.*\n$/);
      assert.equal(leftAt(project.samples(), 0), 0.125);
      assert.equal(project.read('settings.json.bad'), '{"musicVolume": 0,5}');
      assert.equal(project.read('settings.json.bad.1'), 'earlier');
      assert.equal(JSON.parse(project.read('settings.json')).muted, true);
    });

    test('a missing file or an unknown name is one message and exit 1, and the render goes on', () => {
      const project = new Project(smallGame(), build);
      fs.rmSync(project.path('battle.wav'));
      const { status, stderr } = project.tryRender('0 screen battle\n1 sound clik\n1 sound clik\n2 screen menu\n3 end');
      assert.equal(status, 1);
      assert.match(
        stderr,
        /^error: .*battle\.wav: no such file\nerror: unknown sound "clik"; did you mean "click"\?\n$/,
      );
      assert.equal(leftAt(project.samples(), 2.5), 0.125);
    });

    test('input that cannot be rendered leaves the old output, and nothing else', () => {
      const cases = [
        [{ 'audio.json': '{\n  "version": 1,\n}' }, '1 end', /^error: audio.json:2:15: a trailing comma; remove it\n$/],
        [
          {},
          '0 screen menu\n1 scren map\n2 end',
          /^error: script.txt:2: unknown verb "scren"; did you mean "screen"\?\n$/,
        ],
        [{}, '86000 end', /^error: script.txt: 86000 s is past the limit of 67108 s at 8000 Hz, .*4 GiB\n$/],
        [{}, '', /^error: script.txt: the script is empty/],
        [
          {},
          '1 end',
          /^error: no\/plot.svg: cannot be written \(No such file or directory\)\n$/,
          '--plot',
          'no/plot.svg',
        ],
      ];
      for (const [files, script, message, ...options] of cases) {
        const project = new Project({ ...smallGame(), 'out.wav': 'old', 'script.txt': '', ...files }, build);
        const before = project.list();
        const { status, stderr } = project.tryRender(script, ...options);
        assert.match(stderr, message);
        assert.deepEqual([status, project.read('out.wav'), project.list()], [1, 'old', before]);
      }
    });

    test('it never writes over one of its inputs', () => {
      const project = new Project({ ...smallGame(), 'script.txt': '1 end' }, build);
      for (const input of ['audio.json', './script.txt', 'menu.wav']) {
        const before = project.read(input);
        const { status, stderr } = project.segue('render', 'audio.json', 'script.txt', '-o', input);
        assert.match(stderr, /this run uses that file already/);
        assert.deepEqual([status, project.read(input)], [1, before]);
      }
    });

    test('paths may have spaces and any letters, and files a BOM and CRLF', () => {
      const bank = '\uFEFF// mine\r\n{"version": 1, "tracks": {"é": "音 楽\\\\é #1.wav"}}\r\n';
      const script = '\uFEFF# mine\r\n\r\n0\tmusic é\r\n1 end\r\n';
      const project = new Project(
        { 'mon jeu/ü.json': bank, 'mon jeu/音 楽/é #1.wav': level(0.5), 'ß.txt': script },
        build,
      );
      const { status, stdout, stderr } = project.segue('render', 'mon jeu/ü.json', 'ß.txt', '-o', 'ø.wav');
      assert.deepEqual([status, stderr, JSON.parse(stdout).track], [0, '', 'é']);
      assert.ok(project.list().includes('ø.wav'));
    });

    test('a bad option is exit 2', () => {
      const project = new Project(smallGame(), build);
      for (const options of [
        ['--rate', 100],
        ['--rate', '44.1'],
        ['--block', 0],
        ['--seed', -1],
        ['--plt', 'a'],
      ]) {
        const { status, stderr } = project.tryRender('1 end', ...options);
        assert.equal(status, 2);
        assert.ok(stderr.startsWith('error: ') && stderr.includes(options[0]), stderr);
      }
    });
  });
}

describe('segue render', () => {
  test('music verbs take the options of the calls', () => {
    const project = new Project(smallGame({ tracks: { menu: { file: 'menu.wav', bpm: 240 }, battle: 'battle.wav' } }));
    const { events } = project.render(`0 screen menu
      0.1 music battle once=true at=bar
      2.5 stop fadeMs=250
      3 release delayMs=500
      4 define {"tracks": {"new": "battle.wav"}} // a mod
      4 music new acrossScreens=true
      5 screen battle
      6 end`);
    assert.deepEqual(events[1], { frame: 0, event: 'bar', track: 'menu', bar: 0 });
    assert.deepEqual(events[3], { frame: 2000, event: 'beat', track: 'menu', bar: 0, beat: 1 });
    assert.deepEqual(brief(events.filter(({ event }) => event === 'trackStarted')), [
      '0 trackStarted menu',
      '1 trackStarted battle',
      '2 trackStarted menu',
      '3.5 trackStarted menu',
      '4 trackStarted new',
    ]);
    assert.ok(brief(events).includes('2.75 trackStopped menu'));
  });

  test('sound verbs take the options of the calls and of their handles', () => {
    const project = new Project({ ...smallGame(), 'click.wav': level(0.5, 4 * RATE) });
    const { samples } = project.render(`0 sound click volume=0.5 pan=-1 pitch=2
      1 adjust click volume=0.25
      3 sound click
      4 stopSound click
      5 sound click
      6 stopSounds fadeMs=0
      7 end`);
    assert.equal(frameAt(samples, RATE / 2)[1], 0);
    assert.ok(Math.abs(leftAt(samples, 0.5) - 2 * leftAt(samples, 1.5)) < 0.001 && leftAt(samples, 1.5) > 0.1);
    assert.deepEqual(
      [2.5, 3.5, 4.5, 5.5, 6.5].map((seconds) => leftAt(samples, seconds)),
      [0, 0.5, 0, 0.5, 0],
    );
  });

  test('what only the bank can refute is reported with its line', () => {
    const { status, stderr } = new Project(smallGame()).tryRender('0 apply musikVolume=0\n1 stopSound click\n2 end');
    assert.equal(status, 1);
    assert.match(
      stderr,
      /script.txt:1: unknown key "musikVolume"; did you mean "musicVolume"\?\n.*script.txt:2: no earlier/,
    );
  });

  test('with no end line it warns, and stops 5 s after the last', () => {
    const project = new Project(smallGame());
    const { status, stderr } = project.tryRender('1 screen menu');
    assert.deepEqual([status, stderr], [0, 'warning: script.txt: no line says end; stopping at 6 s\n']);
    assert.equal(project.samples().length, 2 * 6 * RATE);
  });

  test('--plot is well-formed whatever is in a name, and keeps the letters that XML allows', () => {
    const forbidden = ['\uFFFF', '\uFFFE', '\0', '\v', '\x1B'];
    const names = [...forbidden.map((letter) => `é${letter}音`), `${'🎵'.repeat(30)}\uFFFF`];
    const project = new Project(
      smallGame({
        sounds: Object.fromEntries(names.map((name) => [name, 'click.wav'])),
        rules: names.map((sound, index) => ({ when: { screen: `s${index}` }, sound })),
      }),
    );
    project.render(`${names.map((_, index) => `${index} screen s${index}\n`).join('')}9 end`, '--plot', 'plot.svg');
    const text = textOfPlot(project);
    assert.equal(text.match(/é\uFFFD音/g)?.length, forbidden.length);
    assert.match(text, /(🎵){25}…(🎵){30}\uFFFD/);
  });

  test("--plot is well-formed though a file's name is not UTF-8, and keeps the letters that are", () => {
    const project = new Project({ ...smallGame(), 'script.txt': '0.1 end' });
    // A stray byte, a letter cut short, an overlong one, a surrogate, and one past U+10FFFF.
    const name = String.raw`ü\377-\342\237-\300\257-\355\240\200-\364\220\200\200`;
    // Node cannot pass such bytes as an argument, but a shell can.
    const command = `name=$(printf '${name}'); mv script.txt "$name"
      "$0" render audio.json "$name" -o a.wav --plot plot.svg`;
    run('sh', ['-c', command, ...NATIVE], { cwd: project.folder });
    assert.match(textOfPlot(project), /ü(\uFFFD+-){4}\uFFFD+ on audio.json/);
  });

  test("no name can give the terminal an order or break a line, and an event's JSON still holds it exactly", () => {
    const name = 'a\x1B[2J\x9B2J\x7F\nb';
    const bank = { tracks: { [name]: 'menu.wav' }, sounds: { [`${name}2`]: `${name}.wav` } };
    const project = new Project(smallGame({ ...bank, rules: [{ when: {}, play: name }] }));
    const rendered = project.tryRender('0 screen menu\n1 end');
    assert.equal(rendered.events[0].track, name);
    const checked = project.segue('check', 'audio.json');
    for (const output of [rendered.stdout, rendered.stderr, checked.stdout, checked.stderr]) {
      assert.match(output, /2J/);
      assert.doesNotMatch(output, /[^\P{Cc}\n]|^b/mu);
    }
  });

  test('--plot draws each track, sound and line, and names stay text', () => {
    const name = '<b>&"]]>';
    const project = new Project(smallGame({ sounds: { [name]: 'click.wav' }, buttons: { sound: name } }));
    project.render('0 screen menu\n1 button\n2 screen battle x=<i>\n3 pause\n4 end', '--plot', 'plot.svg');
    const svg = project.read('plot.svg');
    const texts = [...svg.matchAll(/<text [^<>]*>([^<>]*)<\/text>/g)].map(([, text]) =>
      text.replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code)),
    );
    for (const text of ['menu', 'battle', name, 'screen battle x=<i>', 'held', '0:04.00']) {
      assert.ok(texts.includes(text), text);
    }
    assert.doesNotMatch(svg, /<[bi]>|&[^#]|nan|inf/);
    const menuLane = svg.match(/<polygon points="([^"]*)" fill="#2f7ed8"/)[1];
    const points = menuLane
      .trim()
      .split(' ')
      .map((point) => point.split(',').map(Number));
    const raised = points.filter(([, y]) => y < points[0][1]).map(([x]) => (x - points[0][0]) / 1200);
    assert.deepEqual(
      raised.map((share) => share.toFixed(2)),
      ['0.00', '0.50'],
    );
  });

  test('it can write to a pipe, which stays one', () => {
    const project = new Project({ ...smallGame(), 'script.txt': '1 end' });
    const command = 'mkfifo pipe; wc -c <pipe & "$0" render audio.json script.txt -o pipe; wait; test -p pipe';
    assert.equal(Number(run('sh', ['-c', command, ...NATIVE], { cwd: project.folder }).stdout), 58 + 8 * 48000);
  });

  test('a full disk leaves the old output', () => {
    const project = new Project({ ...smallGame(), 'script.txt': '9 end', 'out.wav': 'old' });
    const before = project.list();
    const command = 'trap "" XFSZ; ulimit -f 8; ! "$0" render audio.json script.txt -o out.wav';
    assert.match(
      run('sh', ['-c', command, ...NATIVE], { cwd: project.folder }).stderr,
      /^error: out.wav: cannot be written/,
    );
    assert.deepEqual([project.read('out.wav'), project.list()], ['old', before]);
  });

  test('on a terminal a long render shows progress, and Ctrl-C leaves nothing behind', async () => {
    const project = new Project({ ...smallGame(), 'script.txt': '0 screen menu\n60000 end' });
    const before = project.list();
    const command = 'exec "$SEGUE" render audio.json script.txt -o out.wav --rate 8000 --block 1';
    const env = { ...process.env, SEGUE: NATIVE[0] };
    const terminal = spawn('script', ['-qec', command, '/dev/null'], { cwd: project.folder, env });
    const closed = once(terminal, 'close');
    let shown = '';
    terminal.stdout.on('data', (text) => (shown += text));
    try {
      await until('a progress bar', () => /\rRendering \[[#.]{30}\] \d+%/.test(shown));
    } finally {
      terminal.stdin.write('\x03');
      await closed;
    }
    assert.match(shown, /interrupted; out.wav was not written/);
    assert.deepEqual(project.list(), before);
  });
});

test('the music verbs take a channel, which events and the plot name', () => {
  const project = new Project(smallGame({ channels: { air: { transitions: [{ fadeMs: 0 }] } } }));
  const script = '0 screen menu\n1 music battle channel=air\n2 stop channel=air\n3 end';
  const { samples, events } = project.render(script, '--plot', 'plot.svg');
  assert.deepEqual(
    [0.5, 1.5, 2.5].map((seconds) => samples[2 * seconds * RATE]),
    [0.125, 0.375, 0.125],
  );
  assert.deepEqual(events.slice(1), [
    { frame: RATE, event: 'trackStarted', track: 'battle', channel: 'air' },
    { frame: 2 * RATE, event: 'trackStopped', track: 'battle', channel: 'air' },
  ]);
  assert.match(project.read('plot.svg'), />air: battle</);
});
