import { existsSync, readFileSync } from 'node:fs';

import { button, expect, test } from './harness.js';
import { allCells, downloaded, expectCell, follow, press, start, title, write } from './play-helpers.js';

function importFile(page, text) {
  const file = { name: 'kitewing.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  return page.locator('input[type=file]').setInputFiles(file);
}

test('the game and its history survive a reload, and tabs keep in step', async ({ page, context }) => {
  await start(page);
  await write(page, 'r1c1', 5);
  await page.reload();
  await expectCell(page, 'r1c1', '5');
  const other = await context.newPage();
  await other.goto('');
  await button(other, 'Undo').click();
  await expectCell(page, 'r1c1', 'empty');
});

test('the browser is asked to keep the storage', async ({ page }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await start(page);
  await write(page, 'r1c1', 5);
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
});

test('an import keeps every game with its redo steps, and a bad file changes nothing', async ({ page }) => {
  await start(page);
  await write(page, 'r1c1', 5);
  await write(page, 'r1c2', 8);
  await button(page, 'Undo').click();
  await expectCell(page, 'r1c2', 'empty');
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Dark' }).check();
  const learned = { read: true, right: 2, wrong: 1, solved: [1, 3], missed: [2], practiced: 1000 };
  const saved = { ...JSON.parse(await downloaded(page, 'Export')), progress: { 'x-wing': learned } };
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await write(page, 'r9c3', 9);
  await button(page, 'Settings').click();
  for (const [text, why] of [
    ['{"format"', 'not a file that Kitewing exported'],
    [JSON.stringify({ ...saved, version: 3 }), 'another version'],
    [JSON.stringify({ ...saved, progress: { 'x-wing': 3 } }), 'damaged'],
  ]) {
    await importFile(page, text);
    await expect(page.getByRole('dialog')).toContainText(why);
  }
  await expect(page.getByRole('radio', { name: 'Automatic' })).toBeChecked();
  await importFile(page, JSON.stringify(saved));
  await expect(page.getByRole('radio', { name: 'Dark' })).toBeChecked();
  expect(JSON.parse(await downloaded(page, 'Export')).progress).toEqual(saved.progress);
  await button(page, 'Close').click();
  await expectCell(page, 'r9c3', '9');

  await follow(page, 'My puzzles');
  await expect(page.locator('.resume')).toHaveCount(2);
  await page.locator('.resume').last().click();
  await button(page, 'Redo').click();
  await expectCell(page, 'r1c1', '5');
  await expectCell(page, 'r1c2', '8');
});

test('damaged or newer storage is announced and kept', async ({ page }) => {
  await start(page);
  for (const [key, text, why] of [
    ['kitewing.game', '{"version":1,"data":{"states":[{}],"at":0}}', 'is damaged'],
    ['kitewing.games.a', '{"version":2,"data":{"sta', 'is damaged'],
    ['kitewing.settings', '{"version":3,"data":{}}', 'newer version'],
  ]) {
    await page.evaluate((entry) => localStorage.setItem(...entry), [key, text]);
    await page.goto('about:blank');
    await page.goto('#/puzzles');
    await expect(page.getByRole('alert')).toContainText(why);
    await expect(page.locator('.resume')).toHaveCount(1);
    expect(await downloaded(page, 'Download it')).toBe(text);
    expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
    await follow(page, 'Play');
    await expectCell(page, 'r1c5', 'given 1');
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
  await write(page, 'r1c1', 5);
  await expect(page.getByRole('alert')).toContainText('cannot be saved');
  expect(JSON.parse(await downloaded(page, 'Export')).games[0].moves[0].values).toEqual({ 0: '5' });
});

/** An export of version 1, with two puzzles in its one line of states. The second move is undone. */
function twoOldGames() {
  const givens = '....17.....6.....5792.....3........6...3.27..867..5.....5.28..9.........43...15.8';
  const none = ','.repeat(80);
  const state = (title, values, notes = none, colors = {}) => ({
    sheet: { layout: 'classic', givens, givens_known: true, values, notes, covered: none, ruled_out: none },
    title,
    level: 'hard',
    colors,
  });
  const states = [
    state('First', givens),
    state('First', `5${givens.slice(1)}`),
    state('Second', givens),
    state('Second', givens, `35${none}`, { r1c2: 1 }),
    state('Second', `.8${givens.slice(2)}`, `35${none}`),
  ];
  return {
    format: 'kitewing-tutor',
    version: 1,
    game: { states, at: 3 },
    progress: { 'naked-single': { read: true, right: 1, wrong: 0 } },
    settings: { theme: 'dark', partialMarks: true, showPeers: false, techniquesOff: ['x-wing'] },
  };
}

/** What a screen reader must say of each cell's digit or notes. */
const contentsOf = ({ sheet }) =>
  sheet.notes.split(',').map((notes, index) => {
    if (sheet.values[index] === '.') return notes ? `candidates ${[...notes].join(' ')}` : 'empty';
    return (sheet.givens[index] === '.' ? '' : 'given ') + sheet.values[index];
  });

async function expectState(page, state) {
  const shown = async () => (await allCells(page)).map((said) => said.split(/[:;] /)[1]);
  await expect.poll(shown).toEqual(contentsOf(state));
  const colors = (await allCells(page)).join().match(/green|purple|cyan|pink/g) ?? [];
  expect(colors).toHaveLength(Object.keys(state.colors).length);
}

const RELEASED = new URL('../../../../shared/data/released/6140dde/tutor/kitewing.json', import.meta.url);
const OLD = {
  'two games': twoOldGames(),
  ...(existsSync(RELEASED) && { 'the released sample': JSON.parse(readFileSync(RELEASED, 'utf8')) }),
};
const ARRIVALS = {
  async 'stored values'(page, old) {
    await page.goto('#/learn');
    for (const name of ['game', 'progress', 'settings']) {
      const entry = [`kitewing.${name}`, JSON.stringify({ version: 1, data: old[name] })];
      await page.evaluate((entry) => localStorage.setItem(...entry), entry);
    }
    await page.reload();
  },
  async 'an export'(page, old) {
    await page.goto('#/learn');
    await button(page, 'Settings').click();
    await importFile(page, JSON.stringify(old));
    await expect(page.getByRole('dialog')).toContainText('Imported.');
    await page.reload();
  },
};

for (const [name, old] of Object.entries(OLD)) {
  for (const [way, arrive] of Object.entries(ARRIVALS)) {
    test(`version 1 opens whole: ${name}, as ${way}`, async ({ page }) => {
      await arrive(page, old);
      await expect(page.locator('[data-lesson=naked-single]')).toContainText('Done');
      await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
      await follow(page, 'Play');
      await expectState(page, old.game.states[old.game.at]);
      await expect(button(page, 'Techniques (1 off)')).toBeVisible();
      for (const name of new Set(old.game.states.map((it) => it.title))) {
        await follow(page, 'My puzzles');
        await page.locator('.resume', { hasText: name }).click();
        await expect(title(page)).toHaveText(name);
        const states = old.game.states.filter((it) => it.title === name);
        await press(page, ...states.map(() => 'Control+y'));
        for (const state of states.toReversed()) {
          await expectState(page, state);
          await press(page, 'Control+z');
        }
      }
    });
  }
}
