// Opens what is pasted, dropped or chosen as a file.

import { ask } from '../engine/client.js';
import { button, fileButton, openDialog } from '../shell/controls.js';
import { fill, h } from '../shell/dom.js';
import { toast } from '../shell/notices.js';
import { count, sentence } from '../shell/words.js';
import { LAYOUT_NAMES, layoutField } from './layouts.js';
import { openLink } from './link.js';
import { openPuzzle } from './open.js';

/** @import { Child } from '../shell/dom.js' */

/**
 * @typedef {object} Outlet
 * @property {boolean} [isWarned] Whether the player already knows of any defect.
 * @property {(...content: Child[]) => unknown} say Shows what the player must settle first.
 * @property {() => unknown} onOpened
 * @property {(cells: string[]) => unknown} [mark] Points out the givens that may be typos.
 */

/** Of a longer file, only the first puzzles are offered. */
const MOST_BYTES = 400_000;

/** @param {() => void} onOpened */
export function importForm(onOpened) {
  const placeholder =
    '81 digits, a grid, pencil marks, a forum post, or a link from SudokuWiki, sudoku.coach or SudokuPad';
  const text = h('textarea', { rows: 8, placeholder, spellcheck: 'false' });
  const layout = layoutField({ unset: 'As the text says' });
  const findings = h('div', { class: 'stack', role: 'status' });
  /** @param {Blob} source */
  const open = (source) =>
    load(source, { say: (...content) => fill(findings, ...content), onOpened }, layout.value());
  text.addEventListener('drop', (event) => {
    const [file] = event.dataTransfer?.files ?? [];
    if (file && !isPicture(file)) open(file);
  });
  const actions = [
    button('Open', () => open(new Blob([text.value])), { kind: 'primary' }),
    ...fileButton('Choose a file', open),
  ];
  return [
    h('label', { class: 'field' }, 'Puzzle', text),
    layout.element,
    findings,
    h('div', { class: 'row' }, actions),
    h('p', { class: 'muted' }, 'You can also paste or drop a puzzle straight onto the board.'),
  ];
}

/** @param {() => void} onOpened */
export function pictureForm(onOpened) {
  const layout = layoutField();
  const findings = h('div', { class: 'stack', role: 'status' });
  const open = (/** @type {Blob} */ source) =>
    load(source, { say: fill.bind(null, findings), onOpened }, layout.value());
  const hasCamera = matchMedia('(pointer: coarse)').matches;
  const actions = [
    ...(hasCamera ? fileButton('Take a photo', open, { accept: 'image/*', capture: 'environment' }) : []),
    ...fileButton('Choose a picture', open, { accept: 'image/*' }),
  ];
  return [
    h(
      'p',
      {},
      'Start from a screenshot of your app or a photo of the page, with your digits and notes. The whole grid must be in view.',
    ),
    h('div', { class: 'row' }, actions),
    layout.element,
    findings,
    h('p', { class: 'muted' }, 'You can also paste or drop a picture here, or onto the board.'),
  ];
}

/**
 * Opens what was pasted or dropped onto the page.
 * @param {Blob} source
 */
export function openGiven(source) {
  const body = h('div', { class: 'stack' });
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  return load(source, {
    say: (...content) => fill(body, ...content) && (dialog ??= openDialog('Open a puzzle', body)),
    onOpened: () => dialog?.close(),
  });
}

/**
 * @param {Blob} source
 * @param {Outlet} outlet
 * @param {Protocol.Layout} [layout]
 */
async function load(source, outlet, layout) {
  if (isPicture(source)) {
    outlet.onOpened();
    return (await import('../scan/index.js')).openPicture(source, layout);
  }
  const content = await source.slice(0, MOST_BYTES).arrayBuffer();
  const [, link] = new TextDecoder().decode(content).match(/^\s*\S*#\/play\?(p=\S+&s1=\S+)\s*$/) ?? [];
  if (link) return (await openLink(new URLSearchParams(link))) && outlet.onOpened();
  const bytes = [...new Uint8Array(content)];
  const { puzzles, errors, more } = await ask('tutor.read', { bytes, layout });
  if (source.size > MOST_BYTES && !more) return outlet.say(problem('That is too long. The limit is 400 kB.'));
  const fallback = source instanceof File ? source.name : 'Pasted puzzle';
  if (puzzles.length === 1 && errors.length === 0)
    return vet(puzzles[0].position, puzzles[0].name ?? fallback, outlet);

  const choices = puzzles.map(({ position, name }, index) => {
    const title = name ?? `${fallback} ${index + 1}`;
    const clues = h('span', { class: 'muted' }, count(position.givens.replaceAll('.', '').length, 'given'));
    return h(
      'li',
      {},
      h(
        'button',
        { type: 'button', onclick: () => vet(position, title, outlet) },
        h('span', {}, title),
        clues,
      ),
    );
  });
  const faults = errors
    .slice(0, 3)
    .map(({ line, message }) => problem(line ? `Line ${line}: ${message}` : message));
  return outlet.say(
    faults,
    errors.length > faults.length &&
      problem(`${count(errors.length - faults.length, 'more record')} could not be read`),
    puzzles.length > 0 && [
      h('p', {}, more ? `These are the first ${puzzles.length} puzzles. Choose one.` : 'Choose a puzzle.'),
      h('ul', { class: 'choices scroller' }, choices),
    ],
  );
}

/**
 * Opens a puzzle, unless it has no solution or many: then the player decides.
 * @param {Protocol.Position} position
 * @param {string} title
 * @param {Outlet} outlet
 * @param {string} [notes] Those that the player has written.
 */
export async function vet(position, title, outlet, notes) {
  /** @param {Protocol.Position} chosen */
  async function open(chosen) {
    await openPuzzle({ position: chosen, title, notes });
    outlet.onOpened();
    toast('Opened. Your earlier game is in My puzzles.');
  }
  const { defect } = await ask('hint', { position, options: { techniques: 'singles' } });
  const layout = defect?.suggested_layout;
  if (!defect || (outlet.isWarned && !layout)) return open(position);
  const under = async () => open(await ask('apply', { position: { ...position, layout } }));
  const { cells } = layout ? { cells: [] } : await ask('tutor.typos', { position });
  outlet.mark?.(cells);
  const suspects =
    cells.length === 1 ? `the given in ${cells[0]}` : `one of the givens in ${cells.join(', ')}`;
  return outlet.say(
    problem(
      cells.length > 0
        ? `This puzzle has ${defect.solutions?.length ? 'more than one solution' : 'no solution'}. Is there a typo? Removing or changing ${suspects} would leave one`
        : `This puzzle has ${defect.message}`,
    ),
    h(
      'div',
      { class: 'row' },
      layout && button(`Play as ${LAYOUT_NAMES[layout]}`, under, { kind: 'primary' }),
      button('Open it anyway', () => open(position)),
    ),
  );
}

/** @param {Blob} source */
export const isPicture = (source) => source.type.startsWith('image/');

/** @param {string} text */
const problem = (text) => h('p', { class: 'callout bad' }, sentence(text));
