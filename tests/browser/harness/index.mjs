// What an end-to-end test needs to hear a page.
//
//   const site = await serve({ '/': 'build/web/site' });
//   const browser = await launchChromium();
//   const page = await openPage(browser, site.url);
//   await page.mouse.click(4, 4);
//   await waitForSound(page);
//   const { name } = await identify(await record(page, 1), { menu: 'menu.ogg', map: 'map.ogg' });
export {
  drop,
  INSECURE_HOST,
  launchChromium,
  launchChromiumWithDevice,
  launchFirefox,
  launchUnwatchedChromium,
  openPage,
} from './browsers.mjs';
export { identify } from './identify.mjs';
export { missingProgram } from './programs.mjs';
export { freePort, serve } from './server.mjs';
export { recordSoundServer } from './sound-server.mjs';
export { record, recordedFrames, recordFrom, waitForSound } from './tap.mjs';
export { until } from './until.mjs';
export { launchWebKit } from './webkit.mjs';
