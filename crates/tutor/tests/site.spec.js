// What only the static site does.

import { gzipSync } from 'node:zlib';

import { button, expect, test } from './harness.js';
import { expectCell, press, start } from './play-helpers.js';

test.use({ serviceWorkers: 'allow' });

test('after one visit the whole site works offline, and it is under 1 MB', async ({ page, context }) => {
  await start(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const kept = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => url);
  });
  let bytes = 0;
  for (const url of kept) bytes += gzipSync(await (await page.request.get(url)).body()).length;
  console.log(`The static site is ${kept.length} files, and ${bytes} bytes with gzip.`);
  expect(bytes).toBeLessThan(1_000_000);
  const session = await context.newCDPSession(page);
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);

  await context.setOffline(true);
  await page.reload();
  await expectCell(page, 'r1c5', 'given 1');
  await press(page, 'h');
  await expect(button(page, 'Apply hint')).toBeVisible();
  await page.getByRole('link', { name: 'Lesson' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hidden Single');
  await expect(button(page, 'Try it on a real puzzle')).toBeVisible();
});
