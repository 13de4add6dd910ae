import { button, cell, expect, test } from './harness.js';
import { allCells, expectCell, picture, press, start } from './play-helpers.js';

test('the keys move, enter, clear, note, undo and redo', async ({ page }) => {
  await start(page);
  for (const [key, name] of [
    ['Down', 'r1c1'],
    ['Down', 'r2c1'],
    ['Right', 'r2c2'],
    ['Up', 'r1c2'],
    ['Left', 'r1c1'],
  ]) {
    await press(page, `Arrow${key}`);
    await expect(cell(page, name)).toBeFocused();
  }
  for (const digit of '123456789') {
    await press(page, digit);
    await expectCell(page, 'r1c1', new RegExp(`: ${digit}`));
  }
  for (const key of ['Backspace', 'Delete']) {
    await press(page, '5');
    await expectCell(page, 'r1c1', '5');
    await press(page, key);
    await expectCell(page, 'r1c1', 'empty');
  }
  await press(page, 'c', '3', 'C', '5', 'Shift+Digit4');
  await expectCell(page, 'r1c1', 'candidates 3 4 5');
  await press(page, 'c', '4');
  await expectCell(page, 'r1c1', 'candidates 3 5');
  await press(page, 'Control+z');
  await expectCell(page, 'r1c1', 'candidates 3 4 5');
  await press(page, 'Control+Shift+z', 'n', '3', '9', 'n');
  await expectCell(page, 'r1c1', 'candidates 5 9');

  await cell(page, 'r1c5').click();
  await press(page, '2', 'Delete', 'ArrowLeft', '1');
  await expectCell(page, 'r1c4', '1; conflict');
  await expectCell(page, 'r1c5', 'given 1; conflict');
});

test('candidates are filled in, stay editable, and can be highlighted and colored', async ({ page }) => {
  await start(page);
  await press(page, 'a', 'ArrowDown');
  await expectCell(page, 'r1c1', 'candidates 3 5');
  await press(page, '5');
  await expectCell(page, 'r1c2', 'candidates 4 8');
  await press(page, 'Backspace');
  await expectCell(page, 'r1c2', 'candidates 4 5 8');

  const said = await allCells(page);
  await press(page, 'f', '5', 'b');
  await expect(picture(page, '.lit-digit')).toHaveCount(said.filter((it) => /candidates.*5/.test(it)).length);
  await expect(picture(page, '.two-candidates')).toHaveCount(
    said.filter((it) => /candidates \d \d$/.test(it)).length,
  );
  await press(page, 'Escape');
  await expect(picture(page, '.lit-digit')).toHaveCount(0);

  await press(page, 'k', 'Enter');
  await page.getByRole('radio', { name: 'purple square' }).check();
  await press(page, '3');
  await expectCell(page, 'r1c1', 'candidates 3 5; green circle; 3 purple square');
  await button(page, 'Undo').click();
  await expectCell(page, 'r1c1', 'candidates 3 5; green circle');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test('touch does what the keys do', async ({ page }) => {
    await start(page);
    await cell(page, 'r1c1').tap();
    for (const [name, said] of [
      ['5', '5'],
      ['Erase', 'empty'],
      ['Undo', '5'],
      ['Redo', 'empty'],
    ]) {
      await button(page, name).tap();
      await expectCell(page, 'r1c1', said);
    }
    await button(page, 'Fill in candidates').tap();
    await page.getByRole('radio', { name: 'Candidate', exact: true }).tap();
    await button(page, '3').tap();
    await expectCell(page, 'r1c1', 'candidates 5');
    await page.getByRole('radio', { name: 'Color' }).tap();
    await cell(page, 'r1c1').tap();
    await expectCell(page, 'r1c1', 'candidates 5; green circle');
    await button(page, 'Restart').tap();
    await expectCell(page, 'r1c1', 'empty');
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});
