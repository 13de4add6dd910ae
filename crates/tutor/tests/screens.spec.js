// On every screen, the board and the words that a press has just brought are in view together.

import { button, cell, expect, test } from './harness.js';
import { help, hintWith, start, startAt, tab } from './play-helpers.js';

/** Presses a button where it is, without the scrolling that a click would do. */
async function tap(page, name) {
  await expectUncovered(button(page, name));
  await button(page, name).dispatchEvent('click');
}

/** Its corners, or those of its first three lines, are on the screen and under nothing else. */
function expectUncovered(locator, height = 60) {
  const hiddenCorners = (element, height) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const rows = [top + 5, Math.min(bottom, top + height) - 5];
    const corners = [left + 8, right - 8].flatMap((x) => rows.map((y) => [x, y]));
    return corners.filter((corner) => !element.contains(document.elementFromPoint(...corner)));
  };
  return expect.poll(() => locator.evaluate(hiddenCorners, height), `${locator} is in view`).toEqual([]);
}

async function expectWithBoard(page, words) {
  await expectUncovered(words);
  await expectUncovered(page.getByRole('grid').last(), Infinity);
}

for (const size of ['320x568', '375x553', '390x720', '740x320', '820x1100', '1280x800']) {
  const [width, height] = size.split('x').map(Number);
  test.describe(size, () => {
    test.use({ viewport: { width, height }, hasTouch: width < 1000 });

    test('a hint, a solution and its end', async ({ page }) => {
      const { words } = await startAt(page, 'xy-wing');
      await expectWithBoard(page, button(page, '9'));
      const board = await page.getByRole('grid').boundingBox();
      expect(board.width).toBeGreaterThan(0.72 * Math.min(width, height));
      await tap(page, 'Get a hint');
      await expectWithBoard(
        page,
        help(page)
          .getByText(/^A cell with two|^A pivot|pivot/)
          .first(),
      );
      for (const [name, text] of [
        ['Where is it?', words.look],
        ['Show the pattern', words.pattern],
        ['Show the result', words.result],
      ]) {
        await tap(page, name);
        await expectWithBoard(page, help(page).getByText(text));
      }
      expect(await page.getByRole('grid').boundingBox()).toEqual(board);

      await tab(page, 'Solution');
      await tap(page, 'Step through it');
      for (const number of [2, 3, 4]) {
        await tap(page, 'Next step');
        await expect(help(page)).toContainText(`Step ${number} of`);
        await expectWithBoard(page, page.locator('.explanation > p').first());
      }
      await button(page, 'Overview').click();
      await help(page).getByRole('listitem').last().click();
      await tap(page, 'Apply up to here');
      await expectWithBoard(page, page.getByRole('heading', { name: 'Solved' }));
    });

    test('a walk and a mistake', async ({ page }) => {
      await startAt(page, 'xy-wing');
      await hintWith(page, 'XY-Chain');
      await button(page, 'Next link').click();
      for (const number of [1, 2, 3]) {
        await expect(help(page)).toContainText(`Move ${number} of`);
        await expectWithBoard(page, page.locator('.moves [aria-current]'));
        await tap(page, 'Next link');
      }
      await cell(page, 'r2c2').click();
      await tap(page, '8');
      await page.getByRole('tab', { name: 'Hint' }).click();
      await tap(page, 'Get a hint');
      await expectWithBoard(page, page.getByText('The 8 in r2c2 is wrong.', { exact: true }));
    });

    test('a lesson’s table, and an exercise', async ({ page }) => {
      await start(page);
      await page.goto('#/learn/aligned-pair-exclusion');
      const row = page.locator('.combinations tr[tabindex]').last();
      await row.click();
      await expectWithBoard(page, row);
      await page.goto('#/learn/x-wing/practice/1');
      for (const name of ['Hint', 'Check', 'Show answer']) {
        await tap(page, name);
        await expectWithBoard(page, page.locator('.judgement p'));
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    });
  });
}
