import { button, expect, test } from './harness.js';
import { before, expectCell, help, openNamed, press, start, tab, title, write } from './play-helpers.js';

test('a review finds the mistake and the stall, and ends with a lesson', async ({ page }) => {
  await page.clock.install();
  const { position, step } = await before(page, 'xy-wing');
  await openNamed(page, position.values, 'Reviewed');
  await tab(page, 'Review');
  await expect(help(page)).toContainText('nothing to review yet');

  // The wing leaves only 4 in r2c2.
  await page.clock.runFor(200_000);
  await write(page, 'r2c2', 8);
  await write(page, 'r2c2', 4);
  await tab(page, 'Review');
  const moments = help(page).getByRole('listitem');
  await expect(moments).toHaveCount(2);
  for (const hasText of [/^Longest stall.*for 3:\d\d/, /^Mistake.*You wrote 8 in r2c2/])
    await expect(moments.filter({ hasText })).toHaveCount(1);
  await expect(help(page).getByRole('definition')).toHaveText([/^3:\d\d$/, /^\d+ min$/, '0']);
  await help(page).getByText('Longest stall').click();
  await expect(help(page)).toContainText(step.words.result);
  await button(page, 'Back to the review').click();
  await expect(help(page)).toContainText('would have helped most is XY-Wing');
  await expectCell(page, 'r2c2', '4');
  await button(page, 'Play a puzzle for it').click();
  await expect(title(page)).toHaveText(/^XY-Wing, puzzle/);
});

test('a solved game offers its review', async ({ page }) => {
  const { solution } = await start(page);
  await openNamed(page, `.${solution.slice(1)}`, 'One to go');
  await write(page, 'r1c1', 5);
  await button(page, 'Review this game').click();
  await expect(help(page)).toContainText('No mistakes, and no leaps.');
});

test('a right digit that nothing shows yet is a leap, even if it was taken back', async ({ page }) => {
  await start(page);
  await write(page, 'r2c2', 4);
  await press(page, 'Control+z');
  await write(page, 'r5c5', 6);
  await tab(page, 'Review');
  await expect(help(page).getByRole('listitem').filter({ hasText: 'Leap' })).toHaveText([
    /4 in r2c2 is right/,
  ]);
});
