// The web demo in Chromium, served from a sub-path and heard through the harness's tap.
import assert from 'node:assert/strict';
import path from 'node:path';

import { launchChromium, openPage, recordedFrames, recordFrom, serve, until } from '../../browser/harness/index.mjs';

/** `bank` is a path, which is served beside the site. Upright, it is played by touch. */
export async function openWebPage({ bank, seed = 1, width = 260, height = 480, deviceScaleFactor = 1 } = {}) {
  const site = await serve({ '/games/demo/': 'build/web/site', ...(bank && { '/other/': path.dirname(bank) }) });
  const browser = await launchChromium(['--disable-gpu-compositing']);
  const hasTouch = height > width;
  const query = `?fps=2&seed=${seed}${bank ? `&bank=/other/${path.basename(bank)}` : ''}`;
  const options = { viewport: { width, height }, deviceScaleFactor, hasTouch };
  const page = await openPage(browser, `${site.url}games/demo/${query}`, options);
  const pixels = ([x, y]) => [x * width, y * height];
  const json = () => page.peek(() => document.getElementById('description').dataset.json);

  return {
    page,
    site,
    describe: async () => JSON.parse(await until('the first frame', json)),
    click: (point) => (hasTouch ? page.touchscreen.tap(...pixels(point)) : page.mouse.click(...pixels(point))),
    async drag(from, to) {
      await page.mouse.move(...pixels(from));
      await page.mouse.down();
      await page.mouse.move(...pixels(to));
      await page.mouse.up();
    },
    keyDown: (key) => page.keyboard.down(key),
    keyUp: (key) => page.keyboard.up(key),
    press: (key) => page.keyboard.press(key),
    type: (text) => page.keyboard.type(text),
    mark: () => recordedFrames(page),
    recordFrom: (first, seconds) => recordFrom(page, first, seconds),
    damageSave: () => page.peek(() => localStorage.setItem('embersong/save', '{"version": 1, "dec')),
    restart: () => page.reload(),
    async close() {
      await browser.close();
      site.close();
      assert.deepEqual(page.uncaught, []);
    },
  };
}
