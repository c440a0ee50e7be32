// WebKitGTK, which is Safari's engine with another audio back end. It speaks only plain W3C WebDriver.
import { spawn } from 'node:child_process';

import { findProgram, privateEnvironment } from './programs.mjs';
import { freePort } from './server.mjs';
import { until } from './until.mjs';

const KEY_CODES = { Escape: '\uE00C' };
/** The driver sometimes never answers, and then holds up every later request too. */
const REQUEST_TIMEOUT_MS = 60_000;

/** As much of a Playwright page as the core cases use. */
class Page {
  uncaught = [];
  logged = [];
  mouse = { click: (x, y) => this.#press('mouse', x, y) };
  touchscreen = { tap: (x, y) => this.#press('touch', x, y) };
  keyboard = {
    press: (key) => {
      const actions = ['keyDown', 'keyUp'].map((type) => ({ type, value: KEY_CODES[key] ?? key }));
      return this.#send('actions', { actions: [{ type: 'key', id: 'keys', actions }] });
    },
  };

  #send;
  #url;
  #scripts;

  constructor(send, url, scripts) {
    this.#send = send;
    this.#url = url;
    this.#scripts = scripts;
  }

  /** WebDriver can run scripts only after the page's own, which is soon enough for a page that waits to be started. */
  async reload() {
    await this.close();
    await this.goto(this.#url);
    await this.peek(() => {
      window.uncaught = [];
      addEventListener('error', ({ message }) => window.uncaught.push(message));
      addEventListener('unhandledrejection', ({ reason }) => window.uncaught.push(String(reason)));
    });
    for (const script of this.#scripts) await this.peek(script);
  }

  async peek(action, argument) {
    const script = `const value = await (${action})(${JSON.stringify(argument)});
      return JSON.stringify({ value, uncaught: window.uncaught });`;
    const answer = JSON.parse(
      await this.#send('execute/sync', { script: `return (async () => { ${script} })()`, args: [] }),
    );
    this.uncaught = answer.uncaught ?? [];
    return answer.value;
  }

  goto(url) {
    return this.#send('url', { url });
  }

  goBack() {
    return this.#send('back', {});
  }

  close() {
    return this.goto('about:blank');
  }

  #press(pointerType, x, y) {
    const actions = [
      { type: 'pointerMove', x, y },
      ...['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 })),
    ];
    return this.#send('actions', {
      actions: [{ type: 'pointer', id: pointerType, parameters: { pointerType }, actions }],
    });
  }
}

/** A browser with one window, on a display and a sound server of its own. It is for `openPage`. */
export async function launchWebKit() {
  const port = await freePort();
  const command = ['--auto-servernum', findProgram('WebKitWebDriver'), `--port=${port}`];
  const env = { ...(await privateEnvironment()), LIBGL_ALWAYS_SOFTWARE: '1', NO_AT_BRIDGE: '1' };
  const driver = spawn(findProgram('xvfb-run'), command, { env, stdio: 'ignore', detached: true });
  driver.unref();
  // The whole group: the display, the driver and the browser.
  process.once('exit', () => driver.exitCode === null && process.kill(-driver.pid));

  const request = async (method, path, body) => {
    const signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  await until('WebKitWebDriver to start', () => request('GET', 'status').catch(() => false));
  const { sessionId } = await request('POST', 'session', { capabilities: {} });
  const send = (path, body) => request('POST', `session/${sessionId}/${path}`, body);

  return {
    env,
    async openPage(url, scripts) {
      const page = new Page(send, url, scripts);
      await page.reload();
      return page;
    },
    close: () => request('DELETE', `session/${sessionId}`),
  };
}
