// Copies a puzzle from paper, digit by digit.

import { Board } from '../board/board.js';
import { CELLS, indexOf } from '../board/cells.js';
import { digitKeys } from '../board/pad.js';
import { ask } from '../engine/client.js';
import { button } from '../shell/controls.js';
import { fill, h } from '../shell/dom.js';
import { Store } from '../storage/store.js';
import { standing } from './game.js';
import { vet } from './import.js';
import { LAYOUT_NAMES, layoutField } from './layouts.js';

/** @type {Store<{ givens: string, cell: string, layout: Protocol.Layout }>} */
const draft = new Store({
  name: 'draft',
  version: 1,
  initial: { givens: '.'.repeat(81), cell: CELLS[0], layout: /** @type {Protocol.Layout} */ ('classic') },
  isValid: ({ givens, cell, layout }) =>
    /^[.1-9]{81}$/.test(givens) && CELLS.includes(cell) && layout in LAYOUT_NAMES,
});

/**
 * @param {() => void} onOpened
 * @param {AbortSignal} signal
 */
export function typingForm(onOpened, signal) {
  const digits = [...draft.value.givens];
  const board = new Board({ label: 'Your puzzle', onSelect: (cell) => draft.change({ cell }) });
  const layout = layoutField({ chosen: draft.value.layout });
  const findings = h('div', { class: 'stack', role: 'status' });
  const typed = () => ({ givens: digits.join(''), layout: layout.value() });

  /** @param {string[]} [mistakes] */
  async function draw(mistakes) {
    const position = typed();
    draft.change(position);
    const { sheet, conflicts } = await standing(await ask('tutor.open', { position }));
    if (JSON.stringify(position) === JSON.stringify(typed())) board.draw(sheet, { conflicts, mistakes });
  }

  /**
   * @param {string} digit
   * @param {number} step Where the selection goes next.
   */
  function write(digit, step) {
    const at = indexOf(board.selected ?? CELLS[0]);
    // As in a line of text, Backspace in an empty cell takes the digit before it.
    const index = step < 0 && digits[at] === '.' ? Math.max(at - 1, 0) : at;
    digits[index] = digit;
    goOn(step > 0 ? Math.min(index + 1, 80) : index);
  }

  /** @param {number} index */
  function goOn(index) {
    board.select(CELLS[index]);
    board.focus();
    fill(findings);
    draw();
  }

  async function play() {
    const outlet = { say: fill.bind(null, findings), onOpened, mark: draw };
    await vet(await ask('apply', { position: typed() }), 'Your puzzle', outlet);
    board.element.scrollIntoView({ block: 'start' });
  }

  /** @param {KeyboardEvent} event */
  function onKey({ key, target, ctrlKey, metaKey }) {
    const isPress = key === ' ' && /** @type {Element} */ (target).matches('button:not([role=tab]), select');
    if (ctrlKey || metaKey || isPress) return;
    if (/^[0-9. ]$/.test(key)) write(Number(key) ? key : '.', 1);
    else if (key === 'Backspace' || key === 'Delete') write('.', key === 'Delete' ? 0 : -1);
  }

  addEventListener('keydown', onKey, { signal });
  layout.element.addEventListener('change', () => fill(findings) && draw());
  board.select(draft.value.cell);
  draw();
  const edits = [
    button('Skip', () => write('.', 1), { kind: 'small', icon: 'right' }),
    button('Erase', () => write('.', -1), { kind: 'small', icon: 'erase' }),
    button('Clear all', () => digits.fill('.') && goOn(0), { kind: 'small quiet' }),
  ];
  const controls = [
    findings,
    digitKeys((digit) => write(String(digit), 1)),
    h('div', { class: 'row' }, edits),
    h('div', { class: 'two-fields' }, layout.element, button('Play', play, { kind: 'primary' })),
    h('p', { class: 'muted' }, 'Type the givens row by row. Space or 0 skips a cell.'),
    wayToSetPage(),
  ];
  const parts = [h('div', { class: 'typing-board' }, board.element), h('div', { class: 'stack' }, controls)];
  return h('div', { class: 'typing' }, parts);
}

const wayToSetPage = () =>
  h(
    'p',
    { class: 'muted' },
    'For a killer, a jigsaw or a smaller grid, ',
    h('a', { href: '#/set?copy' }, 'draw it on the Set page'),
    '.',
  );
