// What only the static site does.

import { gzipSync } from 'node:zlib';

import { button, expect, test } from './harness.js';
import { expectCell, give, press, start } from './play-helpers.js';

test.use({ serviceWorkers: 'allow' });

test('play loads under 1.3 MB, and after one visit the whole site works offline', async ({
  page,
  context,
}) => {
  const loaded = new Set();
  context.on('request', (request) => request.serviceWorker() || loaded.add(request.url()));
  await start(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  let bytes = 0;
  for (const url of loaded) bytes += gzipSync(await (await page.request.get(url)).body()).length;
  console.log(`Play loads ${loaded.size} files, and ${bytes} bytes with gzip.`);
  expect([...loaded].filter((url) => url.endsWith('.wasm'))).toHaveLength(1);
  expect(bytes).toBeLessThan(1_300_000);
  const session = await context.newCDPSession(page);
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);

  await context.setOffline(true);
  await page.goto('index.html');
  await expectCell(page, 'r1c5', 'given 1');
  await page.goto('');
  await expectCell(page, 'r1c5', 'given 1');
  await page.getByRole('link', { name: 'My puzzles' }).click();
  await page.getByRole('button', { name: /^Sample puzzle/ }).click();
  await expectCell(page, 'r1c5', 'given 1');
  await press(page, 'h');
  await expect(button(page, 'Apply hint')).toBeVisible();
  await page.getByRole('link', { name: 'Lesson' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hidden Single');
  await expect(button(page, 'Try it on a real puzzle')).toBeVisible();
});

test('the scanner is fetched when it is first used, and then works offline', async ({ page, context }) => {
  await start(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const isKept = () => page.evaluate(async () => Boolean(await caches.match('wasm/scan_bg.wasm')));
  expect(await isKept()).toBe(false);
  const shot = await page.screenshot();
  await give(page, shot, 'image/png');
  await expectCell(page.getByRole('dialog'), 'r1c5', 'given 1');
  await expect.poll(isKept).toBe(true);

  await context.setOffline(true);
  await page.reload();
  await expectCell(page, 'r1c5', 'given 1');
  await give(page, shot, 'image/png');
  await expectCell(page.getByRole('dialog'), 'r1c5', 'given 1');
});
