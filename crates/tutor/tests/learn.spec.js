import { candidateLine } from '../web/board/cells.js';
import { ask, button, cell, expect, expectAccessible, test } from './harness.js';

const verdict = (page) => page.locator('.judgement');

/** The engine's answer to a lesson's first exercise. */
async function firstAnswer(page, technique) {
  const stored = await page.evaluate(async (id) => {
    const { positionsOf } = await import(new URL('learn/bank.js', location.href));
    return (await positionsOf(id))[1];
  }, technique);
  const { code, variant, claims } = stored;
  return ask(page, 'tutor.example', { position: code, technique, variant, claims });
}

async function markCells(page, cells) {
  await page.getByRole('radio', { name: 'Pattern' }).check();
  for (const name of cells) await cell(page, name).click();
}

for (const [id, name, sections] of [
  ['two-string-kite', '2-String Kite', ['The grouped kite', 'The dual kite', 'The extended kite']],
  ['xy-wing', 'XY-Wing', ['In a row and a column', 'In a line and a box']],
  ['aligned-pair-exclusion', 'Aligned Pair Exclusion', ['A set of three cells', 'How it relates to ALS-XZ']],
]) {
  test(`${name}: the lesson, then a wrong and a right answer`, async ({ page }) => {
    await page.goto(`#/learn/${id}`);
    for (const heading of [name, 'Why it works', ...sections, 'In a real puzzle']) {
      await expect(page.getByRole('heading', { name: heading, exact: true })).toBeVisible();
    }
    await page.locator('.invitation a').click();
    await expect(page.locator('h1')).toHaveText(`Practice: ${name}`);
    const { pattern, step } = await firstAnswer(page, id);
    const [victim] = step.eliminations;

    await markCells(page, pattern.slice(1));
    await page.getByRole('radio', { name: 'Remove' }).check();
    await cell(page, victim.cell).focus();
    await button(page, `Candidate ${victim.digit}`).click();
    await button(page, 'Check').click();
    await expect(verdict(page)).toContainText('Not yet');
    await expect(verdict(page)).toContainText('add 1 more');

    await markCells(page, pattern.slice(0, 1));
    await button(page, 'Check').click();
    await expect(verdict(page)).toContainText(`Right: ${name}`);

    await page.goto('#/learn');
    await page.reload();
    await expect(page.locator(`[data-lesson=${id}]`)).toContainText('Done');
    await expect(page.getByText(/^1 of \d+ lessons done$/)).toBeVisible();
  });
}

test('an exercise can be done by keyboard, and is accessible', async ({ page }) => {
  await page.goto('#/learn/hidden-single/practice');
  await expect(page.locator('h1')).toBeVisible();
  const [placed] = (await firstAnswer(page, 'hidden-single')).step.placements;
  await cell(page, placed.cell).press('Enter');
  await page.getByRole('radio', { name: 'Pattern' }).press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await cell(page, placed.cell).press(String(placed.digit));
  await expect(cell(page, placed.cell)).toHaveAccessibleName(new RegExp(`${placed.digit} placed`));
  await expectAccessible(page);
  await button(page, 'Check').press('Enter');
  await expect(verdict(page)).toContainText('Right');
  await expect(verdict(page)).toBeFocused();
});

test('a lesson is accessible, and opens its puzzle at the step', async ({ page }) => {
  await page.goto('#/learn/x-wing');
  await expect(button(page, 'Try it on a real puzzle')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Try it on a real puzzle').click();
  await expect(page.getByText(/X-Wing, puzzle \d+/).first()).toBeVisible();
  await expect(button(page, 'Play this puzzle from the start')).toBeVisible();
});

test('the overview finds a lesson by an alias, and leads to the glossary', async ({ page }) => {
  await page.goto('#/learn');
  await expect(page.locator('h1')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('searchbox').fill('bent triple');
  await expect(page.locator('[data-lesson]:visible strong')).toHaveText(['XY-Wing']);
  await page.getByRole('link', { name: 'Glossary' }).click();
  await expect(page.getByRole('term').filter({ hasText: 'Conjugate pair' })).toBeVisible();
  await expectAccessible(page);
  await page.goto('#/learn/x-wing/practice/0');
  await expect(page.locator('h1')).toHaveText('There is no such page');
});

/** The lessons with their diagrams read, the glossary, and the bank's topics. */
async function readCourse(page) {
  await page.goto('#/learn');
  await expect(page.locator('h1')).toBeVisible();
  return page.evaluate(async () => {
    const load = (name) => import(new URL(`learn/${name}.js`, location.href));
    const [{ COURSE }, { TERMS }, { readDiagram }, { positionsOf }] = await Promise.all(
      ['course', 'terms', 'diagram', 'bank'].map(load),
    );
    const read = async (lesson) => ({
      ...lesson,
      unit: undefined,
      diagrams: [lesson, ...(lesson.topics ?? [])]
        .filter(({ diagram, isLookAlike }) => diagram && !isLookAlike)
        .map(({ diagram: [caption, marks] }) => ({ caption, marks, ...readDiagram(marks) })),
      banked: (await positionsOf(lesson.id)).map(({ topic }) => topic),
    });
    return { lessons: await Promise.all(COURSE.map(read)), terms: Object.fromEntries(TERMS) };
  });
}

test('no technique lacks a lesson, and every link leads somewhere', async ({ page }) => {
  const { lessons, terms } = await readCourse(page);
  const ids = lessons.map(({ id }) => id);
  const taught = lessons.filter(({ forChildren }) => !forChildren).map(({ id }) => id);
  const { techniques } = await ask(page, 'tutor.setup', {});
  expect(taught.toSorted()).toEqual(techniques.map(({ id }) => id).toSorted());
  const targets = [...JSON.stringify([lessons, terms]).matchAll(/\]\((.+?)\)/g)].map(([, target]) => target);
  expect(targets.filter((it) => !ids.includes(it) && !terms[it.slice(1)])).toEqual([]);
  const unbanked = ({ topics = [], banked }) =>
    topics.filter(({ example }) => example && !banked.includes(example));
  expect(lessons.flatMap(unbanked)).toEqual([]);
});

const housesOf = (name) => [
  `r${name[1]}`,
  `c${name[3]}`,
  `b${Math.ceil(name[1] / 3) * 3 + Math.ceil(name[3] / 3) - 3}`,
];

/** An open grid with only what a diagram says: its cells in braces, its base houses and its strong links. */
function positionOf({ position, view, marks }) {
  const isExact = (name) =>
    [...marks.matchAll(/(\S+) \{/g)].some(([, cells]) =>
      cells.split(',').some((block) => new RegExp(`^r\\d*${name[1]}\\d*c\\d*${name[3]}`).test(block)),
    );
  const isDrawn = (name, digit) => view.candidates.some((it) => it.cell === name && it.digit === digit);
  const bases = view.houses.filter(({ role }) => role === 'base').map(({ house }) => house);
  const confined = view.candidates
    .filter(({ cell, role }) => role !== 'elimination' && !isExact(cell))
    .flatMap(({ cell, digit }) =>
      housesOf(cell)
        .filter((it) => bases.includes(it))
        .map((house) => digit + house),
    );
  for (const { from, to, strong } of view.links) {
    const shared = (house) => [...from.cells, ...to.cells].every((name) => housesOf(name).includes(house));
    if (strong && from.digit === to.digit) confined.push(from.digit + housesOf(from.cells[0]).find(shared));
  }
  const isOpen = (name, digit) =>
    !isExact(name) && !housesOf(name).some((house) => confined.includes(digit + house));
  const candidates = candidateLine(
    position.rules?.size ?? 9,
    (name, it) => isDrawn(name, it) || isOpen(name, it),
  );
  return { ...position, candidates };
}

test('the engine accepts each diagram as an instance of its technique', async ({ page }) => {
  // An open grid has many solutions, and these three finders need more of a position than a diagram has.
  const isCheckable = ({ id, technique }) =>
    technique.family !== 'uniqueness' && !['exocet', 'msls', 'nested-forcing-net'].includes(id);
  const unfound = [];
  for (const { id, technique, forChildren, diagrams } of (await readCourse(page)).lessons.filter(
    isCheckable,
  )) {
    for (const diagram of diagrams) {
      const claims = diagram.view.candidates
        .filter(({ role }) => role === 'elimination' || role === 'placement')
        .map(({ cell, digit, role }) => `${cell}${role === 'placement' ? '=' : '<>'}${digit}`);
      const position = positionOf(diagram);
      if (position.rules) {
        // Such a diagram may show several steps of its technique at once.
        const { steps } = await ask(page, 'steps', {
          position: forChildren ? { ...position, candidates: undefined } : position,
          options: { techniques: technique.id },
        });
        const found = steps.flatMap((it) => [
          ...it.placements.map(({ cell, digit }) => `${cell}=${digit}`),
          ...it.eliminations.map(({ cell, digit }) => `${cell}<>${digit}`),
        ]);
        unfound.push(...claims.filter((claim) => !found.includes(claim)).map((claim) => `${id}: ${claim}`));
        continue;
      }
      const drawn = [
        ...diagram.view.cells,
        ...diagram.view.candidates.filter(({ role }) => role !== 'elimination'),
      ];
      const pattern = id === 'pattern-overlay' ? [] : drawn.map((mark) => mark.cell);
      const { step, remarks } = await ask(page, 'tutor.judge', { position, technique: id, pattern, claims });
      if (!step) unfound.push(`${id}: ${diagram.caption} ${remarks}`);
    }
  }
  expect(unfound).toEqual([]);
});

test('a killer’s innie is found in practice', async ({ page }) => {
  await page.goto('#/learn/single-innie');
  await expect(page.getByRole('heading', { name: 'In a real puzzle' })).toBeVisible();
  await page.locator('.invitation a').click();
  await expect(page.locator('.board-picture .kw-cage').first()).toBeVisible();
  const { pattern, step } = await firstAnswer(page, 'single-innie');
  await markCells(page, pattern);
  await page.getByRole('radio', { name: 'Place' }).check();
  await cell(page, step.placements[0].cell).press(String(step.placements[0].digit));
  await button(page, 'Check').click();
  await expect(verdict(page)).toContainText('Right: Single');
});

test('a child writes a number, with no candidates in sight', async ({ page }) => {
  await page.goto('#/learn/first-gap/practice');
  await expect(page.getByRole('gridcell')).toHaveCount(16);
  await expect(page.locator('.board-picture .kw-candidate')).toHaveCount(0);
  const labels = await page.getByRole('gridcell').evaluateAll((all) => all.map((it) => it.ariaLabel));
  const digits = labels.map((label) => Number(label.match(/given (\d)/)?.[1] ?? 0));
  const lines = [0, 1, 2, 3].flatMap((at) => [
    [0, 1, 2, 3].map((it) => 4 * at + it),
    [0, 4, 8, 12].map((it) => at + it),
  ]);
  const line = lines.find((it) => it.filter((index) => !digits[index]).length === 1);
  const gap = line.find((index) => !digits[index]);
  const missing = line.reduce((rest, index) => rest - digits[index], 10);
  await page.getByRole('gridcell').nth(gap).click();
  for (const [digit, said] of [
    [(missing % 4) + 1, 'already'],
    [missing, 'Right'],
  ]) {
    await button(page, String(digit)).click();
    await button(page, 'Check').click();
    await expect(verdict(page)).toContainText(said);
  }
});
