import { ask, button, cell, expect, test } from './harness.js';
import { expectCell, give, help, hintWith, picture, press, start, startAt, tab } from './play-helpers.js';

test('a hint comes in four depths, is applied, and is undone', async ({ page }) => {
  const { words, eliminations } = await startAt(page, 'xy-wing');
  const [gone] = eliminations;
  await expectCell(page, gone.cell, new RegExp(`candidates.* ${gone.digit}`));
  const before = await cell(page, gone.cell).getAttribute('aria-label');
  await button(page, 'Get a hint').click();
  await expect(help(page).getByRole('heading', { name: 'XY-Wing' })).toBeVisible();
  await expect(help(page)).not.toContainText(words.look);
  await press(page, 'Enter');
  await expect(help(page)).toContainText(words.look);
  await expect(picture(page, '.kw-mark')).toHaveCount(0);
  await press(page, 'h');
  await expect(picture(page, '.kw-label')).toHaveCount(3);
  expect((await picture(page, '.kw-label').allTextContents()).sort()).toEqual(['A', 'B', 'P']);
  await expect(picture(page, '[data-role=elimination]')).toHaveCount(0);
  await button(page, 'Show the result').click();
  await expect(help(page)).toContainText(words.result);
  await expectCell(page, gone.cell, new RegExp(`${gone.digit} removed`));

  await button(page, 'Apply hint').click();
  const [, candidates] = before.split(': ');
  await expectCell(page, gone.cell, candidates.replace(` ${gone.digit}`, ''));
  await button(page, 'Undo').click();
  await expect(cell(page, gone.cell)).toHaveAttribute('aria-label', before);
});

test('a planted mistake comes first, with a way back', async ({ page }) => {
  const { solution } = await start(page);
  await press(
    page,
    'ArrowDown',
    solution[0],
    'ArrowRight',
    solution[1] === '4' ? '8' : '4',
    'ArrowDown',
    solution[10],
    'h',
  );
  await expect(help(page)).toContainText(/The \d in r1c2 is wrong/);
  await expectCell(page, 'r1c2', /mistake/);
  await tab(page, 'Solution');
  await button(page, 'Go back to the last correct position').click();
  await expectCell(page, 'r1c2', 'empty');
  await expectCell(page, 'r1c1', solution[0]);
});

test('in a Sukaku, a mistake is found and taken back too', async ({ page }) => {
  const { solution } = await start(page);
  // Each cell has its digit, and the next higher one. There is none above 9, which settles the rest.
  const marks = (digit) =>
    '123456789'.replace(/./g, (it) => (it - digit === 0 || it - digit === 1 ? it : '.'));
  await give(page, [...solution].map(marks).join(''));
  await expectCell(page, 'r1c1', 'candidates 5 6');
  await press(page, 'ArrowDown', '6', 'h');
  await expect(help(page)).toContainText('The 6 in r1c1 is wrong');
  await button(page, 'Go back to the last correct position').click();
  await expectCell(page, 'r1c1', 'candidates 5 6');
});

test('a kite is drawn with its strings and its link', async ({ page }) => {
  await startAt(page, 'two-string-kite');
  await press(page, 'h');
  await button(page, 'Result').click();
  await expect(picture(page, '.kw-strong')).toHaveCount(2);
  await expect(picture(page, '.kw-weak')).toHaveCount(1);
});

test('a struck row of an exclusion lights its set, and an easier technique is named', async ({ page }) => {
  await startAt(page, 'xy-wing');
  await hintWith(page, 'Aligned Pair Exclusion');
  await expect(picture(page, '.kw-cell.kw-grey[data-role=base]')).toHaveCount(2);
  await expect(help(page)).toContainText('An easier technique gives');
  const lit = [];
  for (const row of await page.locator('.combinations tr[tabindex]').all()) {
    await row.hover();
    lit.push(await picture(page, '.kw-outline.lit').getAttribute('data-set'));
  }
  expect(new Set(lit).size).toBe(await picture(page, '.kw-outline[data-set]').count());
  await page.mouse.move(0, 0);
  await expect(picture(page, '.lit')).toHaveCount(0);
});

test('a chain is walked link by link', async ({ page }) => {
  await startAt(page, 'xy-wing');
  await hintWith(page, 'XY-Chain');
  const links = picture(page, ':is(.kw-strong, .kw-weak)');
  await expect(picture(page, '.kw-strike')).not.toHaveCount(0);
  const all = await links.count();
  await button(page, 'Next link').click();
  await expect(help(page)).toContainText('Move 1 of');
  await expect(picture(page, '.kw-strike')).toHaveCount(0);
  const first = await links.count();
  expect(first).toBeLessThan(all);
  await button(page, 'Next link').click();
  await expect.poll(() => links.count()).toBeGreaterThan(first);
});

test('why not, all steps and the whole solution', async ({ page }) => {
  const [gone] = (await startAt(page, 'xy-wing')).eliminations;
  await tab(page, 'Why not?');
  await expect(picture(page, '[data-digit]')).not.toHaveCount(0);
  const spot = await picture(page, `text[data-cell=${gone.cell}][data-digit="${gone.digit}"]`).boundingBox();
  await page.mouse.click(spot.x + spot.width / 2, spot.y + spot.height / 2);
  await expect(help(page)).toContainText(`${gone.cell} cannot be ${gone.digit}.`);

  await tab(page, 'All steps');
  await expect(help(page).getByRole('listitem').first()).toContainText(/^XY-Wing.*singles finish/);
  await help(page)
    .getByRole('button', { name: /^XY-Wing/ })
    .first()
    .click();
  await expect(picture(page, '.kw-cell[data-role=pivot]')).toHaveCount(1);

  await tab(page, 'Solution');
  await expect(help(page).getByRole('definition')).toHaveText(['Hard', /^\d+ min$/, /^\d\.\d$/]);
  await button(page, 'Step through it').click();
  await button(page, 'Next step').click();
  await expect(help(page)).toContainText('Step 2 of');
  await button(page, 'Overview').click();
  await help(page).getByRole('listitem').last().click();
  await button(page, 'Apply up to here').click();
  await expect(page.getByRole('heading', { name: 'Solved' })).toBeVisible();
});

test('a long search holds nothing up, and can be cancelled', async ({ page }) => {
  const { puzzle } = await start(page);
  await button(page, 'New puzzle').click();
  await page.getByLabel('Or by technique').selectOption('tridagon');
  await button(page, 'Generate').click();
  await expect(page.getByText('Looking for a puzzle')).toBeVisible();
  expect((await ask(page, 'check', { position: puzzle })).solutions).toBe(1);
  await button(page, 'Cancel').click();
  await expect(button(page, 'Generate')).toBeFocused();
  await press(page, 'Escape', 'h');
  await expect(button(page, 'Apply hint')).toBeVisible();
});

test('the notice that the engine does not answer goes when it does', async ({ context }, { project }) => {
  test.skip(project.name === 'static', 'It has no server.');
  // The fixture's page would count the failed requests as faults.
  const page = await context.newPage();
  await start(page);
  await page.route('**/api', (route) => route.abort());
  await press(page, 'ArrowDown', '5');
  await expect(page.getByRole('alert')).toContainText('The engine does not answer');
  await page.unroute('**/api');
  await expect(page.getByRole('alert')).toHaveCount(0);
});
