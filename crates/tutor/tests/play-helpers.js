// Ways into the Play page. Positions come from the engine, starting from its sample puzzle.

import { readFile } from 'node:fs/promises';

import { ask, button, cell, expect } from './harness.js';

/** Opens the sample puzzle, and returns its solution path. */
export async function start(page) {
  await page.goto('');
  await expect(page.getByRole('heading', { name: 'Sample puzzle' })).toBeVisible();
  const { example } = await ask(page, 'tutor.setup', {});
  return ask(page, 'solve', { position: example });
}

/** The position of the sample puzzle just before the first step of a technique, and that step. */
export async function before(page, technique) {
  const { puzzle, steps } = await start(page);
  const earlier = steps.slice(
    0,
    steps.findIndex((step) => step.technique === technique),
  );
  const [placements, eliminations] = ['placements', 'eliminations'].map((key) =>
    earlier.flatMap((step) => step[key]),
  );
  const position = await ask(page, 'apply', { position: puzzle, placements, eliminations });
  return { position, step: steps[earlier.length] };
}

/** Opens that position with all its notes, and returns the step. */
export async function startAt(page, technique) {
  const { position, step } = await before(page, technique);
  const { text } = await ask(page, 'convert', { position, to: 'kitewing', name: technique });
  await page.goto(`#/play?p=${text.trim()}`);
  await expect(page.getByRole('heading', { name: technique, exact: true })).toBeVisible();
  if ((await picture(page, '.kw-candidate').count()) === 0) await press(page, 'a');
  await expect(picture(page, '.kw-candidate')).not.toHaveCount(0);
  return step;
}

/** Checks what a screen reader says after a cell's row and column. */
export function expectCell(scope, name, said) {
  const label = typeof said === 'string' ? `Row ${name[1]}, column ${name[3]}: ${said}` : said;
  return expect(cell(scope, name)).toHaveAttribute('aria-label', label);
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Pastes text, or drops the bytes of a file, onto the page. */
export function give(page, content, type = '') {
  return page.evaluate(
    ([content, type]) => {
      const data = new DataTransfer();
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      const isText = typeof content === 'string';
      if (isText) data.setData('text/plain', content);
      else data.items.add(new File([new Uint8Array(content)], 'dropped.txt', { type }));
      document.body.dispatchEvent(isText ? new ClipboardEvent('paste', init) : new DragEvent('drop', init));
    },
    [typeof content === 'string' ? content : [...content], type],
  );
}

export const tab = (page, name) => page.getByRole('tab', { name }).click();

export const picture = (page, selector) => page.locator(`.board-picture ${selector}`);

export const help = (page) => page.getByRole('region', { name: 'Get unstuck' });

export const title = (page) => page.getByRole('heading', { level: 1 });

export const follow = (page, name) => page.getByRole('link', { name, exact: true }).click();

/** Writes a digit, and waits for it. */
export async function write(page, name, digit) {
  await cell(page, name).click();
  await press(page, String(digit));
  await expectCell(page, name, new RegExp(`: ${digit}`));
}

/** Pastes a puzzle, and waits for it. */
export async function openNamed(page, puzzle, name) {
  await give(page, `${puzzle} # ${name}`);
  await expect(title(page)).toHaveText(name);
}

/** What a screen reader says for every cell. */
export const allCells = (page) =>
  page.getByRole('gridcell').evaluateAll((cells) => cells.map((it) => it.ariaLabel));

/** The text of the file that a button saves. */
export async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await file.path(), 'utf8');
}

/** Leaves just one technique on, and shows the whole of its hint. */
export async function hintWith(page, name) {
  await button(page, 'Techniques').click();
  await button(page, 'Up to easy').click();
  await page.getByRole('checkbox', { name, exact: true }).check();
  await page.getByRole('checkbox', { name: 'Singles', exact: true }).uncheck();
  await button(page, 'Close').click();
  await button(page, 'Get a hint').click();
  await button(page, 'Result').click();
}
