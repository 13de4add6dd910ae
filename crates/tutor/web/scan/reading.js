// Shows what was read beside the picture, for the player to correct.

import { Board } from '../board/board.js';
import { CELLS, DIGITS, indexOf } from '../board/cells.js';
import { digitKeys } from '../board/pad.js';
import { ask } from '../engine/client.js';
import { vet } from '../play/import.js';
import { button, choice } from '../shell/controls.js';
import { fill, h } from '../shell/dom.js';
import { count, sentence } from '../shell/words.js';
import { straightened } from './straighten.js';

/** @import { Draft } from './draft.js' */

/** @type {[import('./draft.js').Kind, string][]} */
const KINDS = [
  ['given', 'Given'],
  ['entry', 'My digit'],
  ['note', 'Note'],
];

/**
 * @param {Draft} draft
 * @param {Protocol.Scan} scan
 * @param {ImageBitmap} bitmap
 * @param {{ onOpened: () => unknown, onAdjust: () => unknown }} actions
 */
export function readingForm(draft, scan, bitmap, { onOpened, onAdjust }) {
  const status = h('div', { class: 'stack', role: 'status' });
  const kinds = h('div');
  const board = new Board({ label: 'What was read', onSelect: select });
  const photo = photoGrid(straightened(bitmap, scan.mesh), (cell) => board.select(cell));
  const selected = () => board.selected ?? CELLS[0];
  let kind = draft.kindOf(selected());

  /** @param {string} cell */
  function select(cell) {
    kind = draft.kindOf(cell);
    fill(
      kinds,
      choice('What the cell holds', KINDS, kind, (chosen) =>
        change(() => draft.recast(cell, (kind = chosen))),
      ),
    );
    photo.mark(draft.doubts, cell);
  }

  /** @param {() => unknown} edit */
  async function change(edit) {
    edit();
    photo.mark(draft.doubts, selected());
    board.draw(draft.sheet(), { doubts: draft.doubts });
    const defect = await defectOf(draft);
    const conflicts = defect?.solutions ? [] : defect?.cells;
    board.draw(draft.sheet(), { doubts: draft.doubts, conflicts });
    fill(status, summary(draft, scan, defect, confirm));
    fill(playButton, defect ? 'Play anyway' : 'Play');
  }

  /** Accepts the selected cell, and goes to the next in doubt. */
  function confirm() {
    change(() => draft.accept(selected()));
    board.select(draft.doubts[0] ?? selected());
    board.focus();
  }

  async function play() {
    const outlet = { say: fill.bind(null, status), onOpened, isWarned: true };
    const position = await ask('apply', { position: draft.position() });
    await vet(position, 'From a picture', outlet, draft.sheet().notes);
    status.scrollIntoView({ block: 'nearest' });
  }

  const playButton = button('Play', play, { kind: 'primary' });
  const write = (/** @type {number} */ digit) => change(() => draft.write(selected(), kind, digit));
  const erase = () => change(() => draft.erase(selected()));

  change(() => board.select(draft.doubts[0] ?? CELLS[0]));
  requestAnimationFrame(() => board.focus());
  const controls = [
    status,
    h('div', { class: 'reading-tools' }, kinds, button('Erase', erase, { kind: 'small', icon: 'erase' })),
    digitKeys(write),
    h('div', { class: 'reading-tools reading-actions' }, button('Move the corners', onAdjust), playButton),
  ];
  const pair = h('div', { class: 'reading-pair' }, photo.element, board.element);
  return h(
    'div',
    { class: 'reading', tabindex: -1, onkeydown: typing(write, erase) },
    pair,
    h('div', { class: 'reading-controls' }, controls),
  );
}

/**
 * What is wrong with the givens, if anything.
 * @param {Draft} draft
 */
async function defectOf(draft) {
  const { givens, layout } = draft.sheet();
  return (await ask('check', { position: { givens, layout } })).defect ?? undefined;
}

/** @type {(write: (digit: number) => unknown, erase: () => unknown) => (event: KeyboardEvent) => void} */
function typing(write, erase) {
  return ({ key, ctrlKey, metaKey }) => {
    if (DIGITS.includes(Number(key)) && !ctrlKey && !metaKey) write(Number(key));
    else if (['Backspace', 'Delete', '0'].includes(key)) erase();
  };
}

/**
 * The straightened picture, under cells that can be tapped.
 * @param {HTMLCanvasElement} canvas
 * @param {(cell: string) => unknown} onTap
 */
function photoGrid(canvas, onTap) {
  const cells = CELLS.map((cell) => h('span', { onclick: () => onTap(cell) }));
  return {
    element: h('div', { class: 'reading-photo' }, canvas, h('div', { 'aria-hidden': true }, cells)),
    /** @type {(doubts: string[], selected: string) => void} */
    mark(doubts, selected) {
      cells.forEach((node, index) => {
        node.classList.toggle('doubted', doubts.includes(CELLS[index]));
        node.classList.toggle('selected', index === indexOf(selected));
      });
    },
  };
}

/**
 * @param {Draft} draft
 * @param {Protocol.Scan} scan
 * @param {Protocol.Defect | undefined} defect
 * @param {() => unknown} onConfirm
 */
function summary({ doubts }, scan, defect, onConfirm) {
  const hasRivals = scan.warnings.some((warning) => warning.startsWith('the picture holds'));
  const rivals = hasRivals && h('p', { class: 'callout' }, 'Not this grid? Move the corners to another.');
  if (doubts.length > 0) {
    const text = h('span', {}, `${count(doubts.length, 'cell')} to check, marked in amber.`);
    const accept = button('It’s right', onConfirm, { kind: 'small' });
    return [rivals, h('div', { class: 'callout reading-tools doubts' }, text, accept)];
  }
  if (!defect)
    return [rivals, h('p', { class: 'callout good' }, 'Nothing is in doubt. Tap a cell to change it.')];
  const fault = defect.solutions ? 'more than one solution. Is one missing?' : defect.message;
  return [rivals, h('p', { class: 'callout bad' }, sentence(`These givens have ${fault}`))];
}
