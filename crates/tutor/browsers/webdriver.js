// Just enough of WebDriver for a short run. Playwright cannot drive Debian's Firefox and WebKit.

import { spawn } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';
const PATIENCE_MILLISECONDS = 60_000;

/** Repeats a task until it stops throwing. */
export async function eventually(task) {
  for (const start = Date.now(); ; await setTimeout(100)) {
    try {
      return await task();
    } catch (error) {
      if (Date.now() - start > PATIENCE_MILLISECONDS) throw error;
    }
  }
}

/** Starts a driver and its browser, which both end with the test. */
export async function launch(context, { driver, port, capabilities }) {
  const process = spawn(driver, [`--port=${port}`], { stdio: 'ignore' });
  async function send(method, path, body) {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error}: ${value.message}`);
    return value;
  }
  const sessions = [];
  context.after(async () => {
    for (const session of sessions) await send('DELETE', session);
    process.kill();
  });
  await eventually(() => send('GET', '/status'));
  const { sessionId } = await send('POST', '/session', { capabilities: { alwaysMatch: capabilities } });
  const session = `/session/${sessionId}`;
  sessions.push(session);
  const find = async (xpath) =>
    `${session}/element/${(await send('POST', `${session}/element`, { using: 'xpath', value: xpath }))[ELEMENT]}`;
  return {
    visit: (url) => send('POST', `${session}/url`, { url }),
    reload: () => send('POST', `${session}/refresh`, {}),
    see: (xpath) => eventually(() => find(xpath)),
    click: (xpath) => eventually(async () => send('POST', `${await find(xpath)}/click`, {})),
  };
}
