import { findProgram, missingProgram, privateEnvironment } from './programs.mjs';
import { installTap } from './tap.mjs';

/** Chromium takes this name for loopback, but not for a secure context: pages there have no AudioWorklet. */
export const INSECURE_HOST = 'insecure.test';

const findChromium = () => findProgram('chromium', 'chromium-browser', 'google-chrome');
const CHROMIUM_ARGUMENTS = [
  '--autoplay-policy=document-user-activation-required',
  '--enable-unsafe-swiftshader',
  '--disable-quic',
  '--no-proxy-server',
  `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
];

/** A Playwright browser that, like a player's, plays nothing before a gesture. It reaches only loopback. */
export async function launchChromium(extraArguments = [], launchOptions = {}) {
  const { chromium } = await import('playwright-core');
  const args = [...CHROMIUM_ARGUMENTS, ...extraArguments];
  // With no locale, as in a bare container, it cannot open a file whose name is not ASCII.
  const env = { ...(launchOptions.env ?? process.env), LC_ALL: 'C.UTF-8' };
  return chromium.launch({ executablePath: findChromium(), args, ...launchOptions, env });
}

/**
 * The same through Puppeteer, for measuring downloads. Playwright has the inspector keep a copy of every response,
 * which swells the page's memory and its tasks.
 */
export async function launchUnwatchedChromium() {
  const { default: puppeteer } = await import('puppeteer-core');
  // Playwright also does without the sandbox, which a container may not allow.
  const args = [...CHROMIUM_ARGUMENTS, '--no-sandbox'];
  return puppeteer.launch({ executablePath: findChromium(), args, networkEnabled: false });
}

/** The same, but it plays into a private PulseAudio server, which its `env` leads to, if that is installed. */
export async function launchChromiumWithDevice() {
  if (missingProgram(['pulseaudio'])) return launchChromium();
  const env = await privateEnvironment();
  return Object.assign(await launchChromium([], { env, ignoreDefaultArgs: ['--mute-audio'] }), { env });
}

/** A Puppeteer browser. Unless `withDevice` is false it plays into a private PulseAudio server, named in `env`. */
export async function launchFirefox({ withDevice = true } = {}) {
  const { default: puppeteer } = await import('puppeteer-core');
  const env = await privateEnvironment(withDevice);
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr', 'firefox'),
    env,
    extraPrefsFirefox: { 'media.autoplay.default': 1, 'media.autoplay.block-webaudio': true },
  });
  return Object.assign(browser, { env });
}

/**
 * Opens `url` with the tap installed. `browser` may also be a browser context, whose pages share storage.
 * `beforeScripts` are functions to run in the page before its own; other options go to `newPage`.
 *
 * The page's `uncaught` lists its uncaught errors, and `logged` its console's warnings and errors.
 * Playwright's `page.evaluate` counts as a gesture, so use the page's `peek` where sound must stay locked.
 */
export async function openPage(browser, url, { beforeScripts = [], ...pageOptions } = {}) {
  if ('openPage' in browser) return browser.openPage(url, [installTap, ...beforeScripts]);
  const page = await browser.newPage(pageOptions);
  page.uncaught = [];
  page.logged = [];
  page.on('pageerror', (error) => page.uncaught.push(error.message));
  page.on('console', (message) => {
    if (/^(warn|error)/.test(message.type())) page.logged.push(message.text());
  });
  const isPlaywright = 'addInitScript' in page;
  for (const script of [installTap, ...beforeScripts]) {
    await (isPlaywright ? page.addInitScript(script) : page.evaluateOnNewDocument(script));
  }
  const isFirefox = !isPlaywright && 'browsingContext' in page.mainFrame();
  const evaluate = isFirefox ? quietEvaluatorForFirefox(page) : await quietEvaluatorForChromium(page);
  page.peek = (action, argument) => evaluate(`(${action})(${JSON.stringify(argument)})`);
  await page.goto(url);
  return page;
}

/** A real drag from outside the browser, of files or folders. It needs Playwright. */
export async function drop(page, files) {
  const session = await page.context().newCDPSession(page);
  const drag = { x: 100, y: 100, data: { items: [], files, dragOperationsMask: 1 } };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await session.send('Input.dispatchDragEvent', { type, ...drag });
  }
}

async function quietEvaluatorForChromium(page) {
  const session = await (page.createCDPSession?.() ?? page.context().newCDPSession(page));
  return async (expression) => {
    const answer = await session.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true });
    if (answer.exceptionDetails) throw new Error(answer.exceptionDetails.exception.description);
    return answer.result.value;
  };
}

function quietEvaluatorForFirefox(page) {
  return async (expression) => {
    const frame = page.mainFrame().browsingContext;
    const answer = await frame.defaultRealm.evaluate(`(async () => JSON.stringify(await ${expression}))()`, true);
    if (answer.type === 'exception') throw new Error(answer.exceptionDetails.text);
    return answer.result.value === undefined ? undefined : JSON.parse(answer.result.value);
  };
}
