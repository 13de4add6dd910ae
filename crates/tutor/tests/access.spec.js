import { button, expect, expectAccessible, test } from './harness.js';
import { press, startAt, tab } from './play-helpers.js';

// The builds share their markup, so each takes one theme and one width.
test('axe finds nothing serious in any part of the Play page', async ({ page }, { project }) => {
  test.slow();
  if (project.name === 'static') {
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.setViewportSize({ width: 390, height: 844 });
  }
  await startAt(page, 'xy-wing');
  await press(page, 'k');
  await expectAccessible(page);
  await press(page, 'h');
  await button(page, 'Result').click();
  await expectAccessible(page);
  await tab(page, 'All steps');
  await button(page, 'By technique').click();
  for (const technique of ['Aligned Pair Exclusion', 'XY-Chain']) {
    await page.locator('summary').getByText(technique, { exact: true }).click();
    await page.locator('details[open] button').first().click();
    await expect(button(page, 'Apply step')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'All steps').click();
  }
  for (const dialog of ['Techniques', 'Settings', 'Share', 'New puzzle']) {
    await button(page, dialog).click();
    await expectAccessible(page);
    await button(page, 'Close').click();
  }
  await page.getByRole('link', { name: 'My puzzles' }).click();
  await expect(button(page, 'Rename').first()).toBeVisible();
  await expectAccessible(page);
});
