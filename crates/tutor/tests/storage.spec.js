import { readFile } from 'node:fs/promises';

import { button, expect, test } from './harness.js';
import { expectCell, press, start } from './play-helpers.js';

async function playAMove(page) {
  await start(page);
  await press(page, 'ArrowDown', '5');
  await expectCell(page, 'r1c1', '5');
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path(), 'utf8');
}

function importFile(page, text) {
  const file = { name: 'kitewing.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  return page.locator('input[type=file]').setInputFiles(file);
}

test('the game and its history survive a reload, and tabs keep in step', async ({ page, context }) => {
  await playAMove(page);
  await page.reload();
  await expectCell(page, 'r1c1', '5');
  const other = await context.newPage();
  await other.goto('');
  await button(other, 'Undo').click();
  await expectCell(page, 'r1c1', 'empty');
});

test('an export can be imported, and a bad file changes nothing', async ({ page }) => {
  await playAMove(page);
  await button(page, 'Settings').click();
  const saved = {
    ...JSON.parse(await downloaded(page, 'Export')),
    progress: { 'x-wing': { read: true, right: 2, wrong: 1 } },
  };
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expectCell(page, 'r1c1', 'empty');
  await button(page, 'Settings').click();
  for (const [text, why] of [
    ['{"format"', 'not a file that Kitewing exported'],
    [JSON.stringify({ ...saved, version: 2 }), 'another version'],
    [JSON.stringify({ ...saved, progress: { 'x-wing': 3 } }), 'damaged'],
  ]) {
    await importFile(page, text);
    await expect(page.getByRole('dialog')).toContainText(why);
  }
  await expectCell(page, 'r1c1', 'empty');
  await importFile(page, JSON.stringify(saved));
  await expectCell(page, 'r1c1', '5');
  expect(JSON.parse(await downloaded(page, 'Export')).progress).toEqual(saved.progress);
});

test('damaged or newer storage is announced and kept', async ({ page }) => {
  await start(page);
  for (const [text, why] of [
    ['{"version":1,"data":{"sta', 'is damaged'],
    ['{"version":1,"data":{"states":[{}],"at":0}}', 'is damaged'],
    ['{"version":2,"data":{}}', 'newer version'],
  ]) {
    await page.evaluate((text) => localStorage.setItem('kitewing.game', text), text);
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(why);
    await expectCell(page, 'r1c5', 'given 1');
    expect(await downloaded(page, 'Download it')).toBe(text);
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
  }
});

test('full storage is announced, and the game can still be played and exported', async ({ page }) => {
  await start(page);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0; key += 1) {
      try {
        localStorage.setItem(key, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await press(page, 'ArrowDown', '5');
  await expect(page.getByRole('alert')).toContainText('cannot be saved');
  await expectCell(page, 'r1c1', '5');
  expect(JSON.parse(await downloaded(page, 'Export')).game.states[1].sheet.values[0]).toBe('5');
});
