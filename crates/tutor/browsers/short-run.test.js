// Plays on the static site in Firefox and WebKit. WebKit needs a display: xvfb-run npm run test:browsers

import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { after, before, test } from 'node:test';

import { eventually, launch } from './webdriver.js';

const { CARGO_TARGET_DIR = 'target', PORT = '8190' } = process.env;
const [hostPort, firefoxPort, webkitPort] = [3, 4, 5].map((offset) => Number(PORT) + offset);
const site = `http://127.0.0.1:${hostPort}/site/`;

const BROWSERS = {
  Firefox: {
    driver: 'geckodriver',
    port: firefoxPort,
    capabilities: { 'moz:firefoxOptions': { args: ['-headless'] } },
  },
  WebKit: { driver: 'WebKitWebDriver', port: webkitPort, capabilities: {} },
};

const control = (name) => `//*[self::button or self::a][normalize-space()="${name}"]`;
const cell = (name, said = '') =>
  `//*[@role="gridcell"][@data-cell="${name}"][contains(@aria-label, "${said}")]`;
const digitKey = (digit) => `//*[@aria-label="Keypad"]//button[normalize-space()="${digit}"]`;

let host;
before(() => {
  const script = resolve(import.meta.dirname, '../scripts/host.js');
  host = spawn(process.execPath, [script, resolve(CARGO_TARGET_DIR), hostPort]);
  return eventually(() => fetch(site));
});
after(() => host.kill());

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name}: play, hint, reload, lesson`, async (context) => {
    const { visit, reload, see, click } = await launch(context, browser);
    await visit(site);
    await click(cell('r1c1'));
    await click(digitKey(5));
    await see(cell('r1c1', ': 5'));

    for (const step of ['Get a hint', 'Where is it?', 'Show the pattern', 'Show the result'])
      await click(control(step));
    await see('//h2[contains(., "Hidden Single")]');
    await click(control('Apply hint'));
    const twoWritten =
      '//*[count(.//*[@role="gridcell"][not(contains(@aria-label, "given") or contains(@aria-label, "empty"))]) = 2]';
    await see(twoWritten);

    await reload();
    await see(cell('r1c1', ': 5'));
    await see(twoWritten);

    await click(control('Learn'));
    await click('//a[@href="#/learn/xy-wing"]');
    await see('//h1[. = "XY-Wing"]');
    await see('//*[local-name() = "svg"]//*[contains(@class, "kw-candidate")]');
    await click('//a[starts-with(@href, "#/learn/xy-wing/practice")]');
    await click(control('Show answer'));
    await see('//strong[starts-with(., "One answer: XY-Wing")]');
  });
}
