// Help for players with no notes, some, or all, and presses that must not change the game.

import { button, cell, expect, test } from './harness.js';
import { allCells, before, expectCell, help, openNamed, press, start, tab, write } from './play-helpers.js';

/** The sample puzzle with no notes, where a kite removes 4 from r6c5. Pointing may come first. */
async function openBare(page) {
  const { position } = await before(page, 'two-string-kite');
  await openNamed(page, position.values, 'Bare');
}

async function showResult(page) {
  await button(page, 'Get a hint').click();
  await button(page, 'Result').click();
  await expect(page.getByRole('gridcell', { name: /removed/ }).first()).toBeVisible();
  const said = await allCells(page);
  const removals = said.flatMap((it) =>
    [...it.matchAll(/(\d) removed/g)].map(([, digit]) => ({ name: `r${it[4]}c${it[14]}`, digit })),
  );
  return { removals, result: await help(page).locator('.result').textContent() };
}

async function expectAnotherHint(page, result) {
  await button(page, 'Get a hint').click();
  await expect(help(page)).not.toContainText('mistake');
  await button(page, 'Result').click();
  await expect(help(page).locator('.result')).not.toHaveText(result);
}

for (const [notes, keys] of [
  ['no', []],
  ['some', ['ArrowDown', 'ArrowRight', 'c', '4']],
  ['all', ['a']],
]) {
  test(`with ${notes} notes, a removal made by hand counts`, async ({ page }) => {
    await openBare(page);
    await press(page, ...keys);
    const { removals, result } = await showResult(page);
    for (const { name, digit } of removals) {
      await cell(page, name).focus();
      await press(page, 'c', digit);
      await expect(cell(page, name)).not.toHaveAttribute(
        'aria-label',
        new RegExp(`candidates[ \\d]* ${digit}`),
      );
    }
    await expectAnotherHint(page, result);
  });

  test(`with ${notes} notes, an applied removal shows`, async ({ page }) => {
    await openBare(page);
    await press(page, ...keys);
    const { removals, result } = await showResult(page);
    await button(page, 'Apply hint').click();
    await expect(button(page, 'Get a hint')).toBeVisible();
    for (const { name, digit } of removals) {
      await expectCell(
        page,
        name,
        notes === 'all' ? new RegExp(`: candidates[^${digit}]*$`) : new RegExp(`${digit} ruled out`),
      );
    }
    await expectAnotherHint(page, result);
  });
}

test('a note that leaves out the right digit is no mistake, but striking that digit is', async ({ page }) => {
  await start(page);
  await press(page, 'ArrowDown', 'c', '3', 'h');
  await expect(button(page, 'Apply hint')).toBeVisible();
  await press(page, 'Escape', 'a', 'c', '5', 'h');
  await expect(help(page)).toContainText('missing from the candidates of r1c1');
  await button(page, 'Put it back').click();
  await expectCell(page, 'r1c1', 'candidates 3 5');
});

test('a mistake is removed on its own, and later digits stay', async ({ page }) => {
  await start(page);
  await write(page, 'r1c1', 3);
  await write(page, 'r5c5', 6);
  await write(page, 'r1c2', 4);
  await press(page, 'h');
  await button(page, 'Remove it').first().click();
  await expectCell(page, 'r1c1', 'empty');
  await expect(help(page)).toContainText('A mistake to put right first');
  await button(page, 'Remove it').click();
  await expectCell(page, 'r1c2', 'empty');
  await expectCell(page, 'r5c5', '6');
});

test('in Why not?, the keypad and the keys ask, and write nothing', async ({ page }) => {
  await start(page);
  await cell(page, 'r1c2').click();
  await tab(page, 'Why not?');
  await expect(button(page, 'Why not 4?')).toBeVisible();
  await button(page, '4').click();
  await expect(help(page)).toContainText('r1c2 cannot be 4.');
  await press(page, '8');
  await expect(help(page)).toContainText('In fact r1c2 is 8.');
  await tab(page, 'Hint');
  await expectCell(page, 'r1c2', 'empty');
});

test('Enter past the last step of a solution applies nothing', async ({ page }) => {
  await start(page);
  await tab(page, 'Solution');
  await help(page).getByRole('listitem').nth(-2).click();
  await button(page, 'Next step').press('Enter');
  await expect(button(page, 'Next step')).toBeDisabled();
  await press(page, 'Enter', 'Enter');
  await tab(page, 'Hint');
  await button(page, 'Get a hint').click();
  await expectCell(page, 'r1c1', 'empty');
});

test('a double click on Apply hint applies it, and no more', async ({ page }) => {
  await start(page);
  await press(page, 'h');
  const { x, y, width } = await button(page, 'Apply hint').boundingBox();
  await page.mouse.click(x + width - 20, y + 10);
  await expect(button(page, 'Get a hint')).toBeVisible();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await write(page, 'r1c1', 5);
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('a solution keeps its place through a lesson, and through its overview', async ({ page }) => {
  await start(page);
  await tab(page, 'Solution');
  await help(page).getByRole('listitem').nth(40).click();
  await page.getByRole('link', { name: 'Lesson' }).click();
  await expect(page.getByRole('heading', { name: 'Why it works' })).toBeVisible();
  await page.goBack();
  await expect(help(page)).toContainText('Step 41 of');
  await button(page, 'Overview').click();
  await expect(help(page).getByRole('listitem').nth(40)).toBeInViewport();
});

test('with no hint and no notes, a candidate can be struck, and that can be seen', async ({ page }) => {
  await start(page);
  await press(page, 'ArrowDown', 'c', '3', 'c', '3');
  await expectCell(page, 'r1c1', 'empty; 3 ruled out');
  await press(page, 'c', '3');
  await expectCell(page, 'r1c1', 'empty');
});

test('a solution’s later positions take no digits', async ({ page }) => {
  await start(page);
  await tab(page, 'Solution');
  await button(page, 'Hardest step').click();
  await cell(page, 'r2c2').click();
  await press(page, '4');
  await expect(page.getByText('This is not your own board.').first()).toBeVisible();
  await expect(button(page, 'Undo')).toBeDisabled();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

  test('a hint’s removal is two taps, its words can be read again, and it counts', async ({ page }) => {
    await openBare(page);
    const { removals, result } = await showResult(page);
    const [{ name, digit }] = removals;
    await cell(page, name).tap();
    await tab(page, 'Hint');
    await expect(help(page).getByText(result)).toBeVisible();
    await cell(page, name).tap();
    await button(page, digit).tap();
    await tab(page, 'Review');
    await expectCell(page, name, `empty; ${digit} ruled out`);
    await expect(help(page).getByRole('definition').last()).toHaveText('1');
  });

  test('the keypad stays while mistakes are mended by hand', async ({ page }) => {
    await start(page);
    await write(page, 'r1c1', 3);
    await write(page, 'r1c2', 4);
    await button(page, 'Get a hint').tap();
    await expect(help(page)).toContainText('2 mistakes');
    await cell(page, 'r1c1').tap();
    await button(page, 'Erase').tap();
    await expect(help(page)).toContainText('A mistake');
    await expect(button(page, 'Erase')).toBeVisible();
  });
});
