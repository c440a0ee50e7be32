// What holds for both desktop archives.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';

import { assertPlays, newFolder, recordProgram, run } from '../examples/programs.mjs';
import { assertCarriesNotices, MENU_TRACKS } from './game.mjs';

/** `commandLine` turns the name of one of the archive's programs and its arguments into `[program, arguments]`. */
export function testDesktopArchive(folder, commandLine) {
  test('the demo finds its assets from any folder, and plays the menu music', async () => {
    await assertPlays(await recordProgram(...commandLine('segue-demo', []), { cwd: newFolder() }), ...MENU_TRACKS);
  });

  test('the command finds the packed bank clean', () => {
    run(...commandLine('segue', ['check', 'assets/audio.json']), { cwd: folder });
  });

  test('the command reads, writes and plays files whose names are not ASCII', async () => {
    const cwd = newFolder();
    const [bank, script, output] = ['Töne 音/bänk.json', 'сценарий.txt', 'résultat 🎵.wav'];
    fs.cpSync('assets/music/shop.ogg', path.join(cwd, 'Töne 音/καφέ.ogg'));
    fs.writeFileSync(path.join(cwd, bank), JSON.stringify({ version: 1, tracks: { café: 'καφέ.ogg' } }));
    fs.writeFileSync(path.join(cwd, script), '0 music café\n10 end\n');

    const { stdout } = run(...commandLine('segue', ['render', bank, script, '-o', output]), { cwd });
    assert.equal(JSON.parse(stdout.split('\n')[0]).track, 'café');
    assert.ok(fs.statSync(path.join(cwd, output)).size > 10 * 48000 * 8);
    await assertPlays(await recordProgram(...commandLine('segue', ['play', bank, script]), { cwd }), 'shop');
  });

  test('the archive carries every notice', () => assertCarriesNotices(folder));
}
