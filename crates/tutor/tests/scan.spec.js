// From a picture to a game. The pictures are screenshots of the tutor itself.

import { button, cell, expect, expectAccessible, test } from './harness.js';
import { allCells, expectCell, give, press, start, startAt, tab, title, write } from './play-helpers.js';

const dialog = (page) => page.getByRole('dialog', { name: 'Read a picture' });

async function choose(page, buffer) {
  await button(page, 'New puzzle').click();
  await tab(page, 'Picture');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Choose a picture').click(),
  ]);
  await chooser.setFiles({ name: 'shot.png', mimeType: 'image/png', buffer });
}

for (const [colorScheme, viewport, deviceScaleFactor] of [
  ['light', { width: 1440, height: 900 }, 1],
  ['dark', { width: 390, height: 844 }, 2],
]) {
  test.describe(() => {
    test.use({ colorScheme, viewport, deviceScaleFactor });

    test(`a ${colorScheme} screenshot of the tutor reads back exactly`, async ({ page }) => {
      await startAt(page, 'xy-wing');
      const shown = await allCells(page);
      await give(page, await page.screenshot(), 'image/png');
      await expect(dialog(page)).toContainText('Nothing is in doubt');
      expect(await allCells(dialog(page))).toEqual(shown);
      await expect(button(dialog(page), 'Play')).toBeInViewport();
      await expectAccessible(page);
      await button(dialog(page), 'Play').click();
      await expect(title(page)).toHaveText('From a picture');
      expect(await allCells(page)).toEqual(shown);
    });
  });
}

test('a few notes and a wrong digit come along, and only the digit is blamed', async ({ page }) => {
  await start(page);
  await write(page, 'r1c1', 3);
  await cell(page, 'r8c8').click();
  await press(page, 'c', '1');
  await expectCell(page, 'r8c8', /candidate.* 1/);
  await choose(page, await page.screenshot());
  await button(dialog(page), 'Play').click();
  await expect(title(page)).toHaveText('From a picture');
  await expectCell(page, 'r8c8', /candidate.* 1$/);
  await press(page, 'h');
  await expectCell(page, 'r1c1', /: 3; mistake/);
  await expectCell(page, 'r8c8', /candidate.* 1$/);
});

test('doubts are marked, and a tap corrects a cell', async ({ page }) => {
  const { puzzle } = await start(page);
  await give(page, `1${puzzle.slice(1)}`);
  await button(page, 'Open it anyway').click();
  await expect(title(page)).toHaveText('Pasted puzzle');
  await give(page, await page.screenshot(), 'image/png');
  await expect(dialog(page)).toContainText('2 cells to check');
  await expectCell(dialog(page), 'r1c1', 'given 1; conflict; unsure');
  await button(page, 'Move the corners').click();
  await button(page, 'Back').click();
  await cell(dialog(page), 'r1c5').click();
  await button(page, 'It’s right').click();
  await button(page, 'It’s right').click();
  await expect(dialog(page)).toContainText('r1c1 and r1c5 both hold 1');
  await expect(button(page, 'Play anyway')).toBeInViewport();
  await cell(dialog(page), 'r1c1').click();
  await button(dialog(page), 'Erase').click();
  await cell(dialog(page), 'r1c2').click();
  await dialog(page).getByRole('radio', { name: 'My digit' }).check();
  await button(dialog(page), '8').click();
  await button(page, 'Move the corners').click();
  await button(page, 'Read this area').click();
  await expect(dialog(page)).toContainText('Nothing is in doubt');
  await button(dialog(page), 'Play').click();
  await expect(title(page)).toHaveText('From a picture');
  await expectCell(page, 'r1c1', 'empty');
  await expectCell(page, 'r1c2', '8');
});

test('a grid that is not found is pointed out by its corners', async ({ page }) => {
  await start(page);
  const shown = await allCells(page);
  await page.locator('.kw-grid, .kw-box').evaluateAll((lines) => lines.forEach((it) => it.remove()));
  const grid = await page.locator('.board-frame').boundingBox();
  await give(page, await page.screenshot(), 'image/png');
  await expect(page.getByRole('alert')).toContainText('No Sudoku grid');
  await expectAccessible(page);
  const picture = await page.getByRole('img', { name: 'Your picture' }).boundingBox();
  const scale = picture.width / page.viewportSize().width;
  for (const name of ['Top left', 'Top right', 'Bottom right', 'Bottom left']) {
    const x = grid.x + (name.endsWith('right') ? grid.width : 0);
    const y = grid.y + (name.startsWith('Bottom') ? grid.height : 0);
    await button(page, `${name} corner`).hover();
    await page.mouse.down();
    await page.mouse.move(picture.x + x * scale, picture.y + y * scale);
    await page.mouse.up();
  }
  await button(page, 'Read this area').click();
  await expect(button(dialog(page), 'Play')).toBeVisible();
  expect(await allCells(dialog(page))).toEqual(shown);
});

test('a HEIC file is refused by name, and the game stays', async ({ page }) => {
  await start(page);
  await give(page, Buffer.from('\0\0\0\x18ftypheic'), 'image/heic');
  await expect(page.getByRole('alert')).toContainText('HEIC picture');
  await page.keyboard.press('Escape');
  await expect(title(page)).toHaveText('Sample puzzle');
});
