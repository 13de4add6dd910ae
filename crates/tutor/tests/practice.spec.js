// Exercises, with answers that were found by following the lessons' own words.

import { button, cell, expect, test } from './harness.js';
import { allCells, expectCell, follow, help, picture, press, title } from './play-helpers.js';

const verdict = (page) => page.locator('.judgement');
const tool = (page, name) => page.getByRole('radio', { name, exact: true }).check();

/** Marks cells such as `r1c2`, and conclusions such as `r1c2<>3` and `r1c2=3`, and has them checked. */
async function answer(page, pattern, claims = '') {
  await tool(page, 'Pattern');
  for (const name of pattern.match(/\S+/g) ?? []) await cell(page, name).click();
  for (const [, name, sign, digit] of claims.matchAll(/(r.c.)(=|<>)(\d)/g)) {
    await tool(page, sign === '=' ? 'Place' : 'Remove');
    await cell(page, name).press(digit);
  }
  await button(page, 'Check').click();
}

for (const [exercise, pattern, claims, said] of [
  ['simple-colors/practice/3', 'r1c4 r1c8 r2c6 r2c7 r6c6 r7c1 r7c8 r8c7', 'r6c1<>6', /^Right/],
  ['x-chain/practice/1', 'r2c6 r2c8 r9c8 r9c6 r7c5 r5c5', 'r4c6<>3 r5c6<>3', /^Right/],
  ['full-house/practice/1', '', 'r8c4=9', /^Right/],
  ['hidden-pair/practice/1', 'r7c1 r8c1', '', /^Go on/],
  ['hidden-pair/practice/1', 'r7c1 r8c1', 'r7c1<>1', /^Not yet(?!.*nothing about)/],
]) {
  test(`${exercise} answers ${said} to ${pattern} ${claims}`, async ({ page }) => {
    await page.goto(`#/learn/${exercise}`);
    await answer(page, pattern, claims);
    await expect(verdict(page)).toHaveText(said);
  });
}

test('each WXYZ-Wing exercise has four cells with four digits, and one that sees the others', async ({
  page,
}) => {
  for (const number of [1, 2, 3, 4]) {
    await page.goto(`#/learn/wxyz-wing/practice/${number}`);
    await button(page, 'Show answer').click();
    await expect(page.getByRole('gridcell', { name: /removed/ }).first()).toBeVisible();
    const wing = (await allCells(page)).filter((it) => it.includes('; ') && !it.includes('removed'));
    expect(wing).toHaveLength(4);
    expect(new Set(wing.flatMap((it) => it.match(/candidates ([ \d]+)/)[1].split(' '))).size).toBe(4);
    const houses = wing.map((it) => [
      it[4],
      it[14],
      [it[4], it[14]].map((line) => Math.ceil(line / 3)).join(),
    ]);
    const seesAll = (own) => houses.every((other) => own.some((house, kind) => house === other[kind]));
    expect(houses.some(seesAll), `exercise ${number} has a pivot`).toBe(true);
  }
});

test('an exercise has Highlight, Pairs and Color', async ({ page }) => {
  await page.goto('#/learn/simple-colors/practice/3');
  await tool(page, 'Highlight');
  const said = await allCells(page);
  await button(page, 'Candidate 6').click();
  await expect(picture(page, '.lit-digit')).toHaveCount(
    said.filter((it) => /: candidates.*6/.test(it)).length,
  );
  await button(page, 'Pairs').click();
  await expect(picture(page, '.two-candidates')).toHaveCount(said.filter((it) => /s \d \d$/.test(it)).length);
  await tool(page, 'Color');
  for (const name of ['r1c4', 'r1c8', 'r2c6', 'r2c7', 'r6c6', 'r7c1', 'r7c8', 'r8c7'])
    await cell(page, name).click();
  await expectCell(page, 'r1c4', /green circle/);
  await answer(page, '', 'r6c1<>6');
  await expect(verdict(page)).toContainText('Right');
});

test('an exercise can be tried again and gets a tick, and one that was missed comes back', async ({
  page,
}) => {
  await page.goto('#/learn/full-house/practice/2');
  await button(page, 'Show answer').click();
  await button(page, 'Try again').click();
  await expect(page.getByRole('gridcell', { name: /placed/ })).toHaveCount(0);
  await follow(page, 'Exercise 1');
  await expectCell(page, 'r8c4', 'candidates 9');
  await answer(page, '', 'r8c4=9');
  await expect(page.getByRole('link', { name: 'Exercise 1, solved' })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Next: exercise 2 again' })).toBeVisible();
  await follow(page, 'Learn');
  await follow(page, 'Try again: Full House');
  await expect(page).toHaveURL(/practice\/2$/);
});

test('no technique runs out of exercises', async ({ page }) => {
  await page.goto('#/learn/x-wing/practice/99');
  await expect(title(page)).toHaveText('Practice: X-Wing');
  const repeated = await page.evaluate(async () => {
    const load = (name) => import(new URL(`learn/${name}.js`, location.href));
    const [{ COURSE }, { loadExercise }] = await Promise.all(['course', 'bank'].map(load));
    const names = [];
    for (const lesson of COURSE) {
      const exercises = await Promise.all([1, 6, 7, 8, 9, 10].map((it) => loadExercise(lesson, it)));
      // A variant cannot be shuffled, so its few come round again.
      const least = exercises[0].position.layout === 'custom' ? 3 : 6;
      const seen = exercises.map(({ position }) => JSON.stringify([position.candidates, position.rules]));
      if (new Set(seen).size < least) names.push(lesson.id);
    }
    return names;
  });
  expect(repeated).toEqual([]);
});

test('Undo keeps a lesson’s step, and the offer to play from the start', async ({ page }) => {
  await page.goto('#/learn/x-wing');
  await button(page, 'Try it on a real puzzle').click();
  await button(page, 'Apply hint').click();
  await expect(button(page, 'Get a hint')).toBeVisible();
  await press(page, 'Control+z');
  await expect(help(page).getByRole('heading', { name: 'X-Wing' })).toBeVisible();
  await expect(button(page, 'Play this puzzle from the start')).toBeVisible();
});

test('Back keeps the place in a lesson and in the list', async ({ page }) => {
  await page.goto('#/learn');
  const card = page.locator('[data-lesson=als-xz] a');
  await card.click();
  await expect(button(page, 'Try it on a real puzzle')).toBeVisible();
  await follow(page, 'Practice');
  await expect(button(page, 'Check')).toBeVisible();
  await page.goBack();
  await expect(page.locator('.invitation')).toBeInViewport();
  await follow(page, 'All lessons');
  await expect(card).toBeInViewport();
});

test('the smallest exclusion says that an XY-Wing does the same', async ({ page }) => {
  await page.goto('#/learn/aligned-pair-exclusion');
  await button(page, 'Try it on a real puzzle').first().click();
  await expect(help(page)).toContainText('An easier technique gives the same result: XY-Wing');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a term opens over the lesson', async ({ page }) => {
    await page.goto('#/learn/xy-wing');
    await page.locator('.term', { hasText: 'bivalue' }).first().tap();
    await expect(page.getByRole('dialog')).toContainText('two candidates');
    await expect(page).toHaveURL(/xy-wing$/);
  });
});
