// Drawing with a mouse, a finger or the keyboard.

import { travel } from './draft.js';

/** @import { Board } from '../board/board.js' */
/** @import { Pen, Tool } from './pen.js' */

/** A drag takes a cell only this near its middle, as a share of its side, so that it can cut a corner. */
const REACH = 0.42;

/** @type {Record<string, Tool | undefined>} */
const TOOL_KEYS = { g: 'digit', c: 'cage', r: 'region', l: 'line', d: 'dot' };

/**
 * A tap takes a cell or gives it back. A drag takes all on its way, and ends a line.
 * @param {Board} board
 * @param {Pen} pen
 */
export function listenToPointer(board, pen) {
  /** @type {{ last: string, wasTaken: boolean, hasMoved: boolean } | undefined} */
  let drag;
  board.element.addEventListener('pointerdown', (event) => {
    const { cell } = /** @type {HTMLElement} */ (event.target).dataset;
    if (!cell || event.button !== 0) return;
    drag = { last: cell, wasTaken: pen.cells.includes(cell), hasMoved: false };
    board.select(cell);
    pen.take(cell);
  });
  board.element.addEventListener('pointermove', (event) => {
    const cell = drag && event.buttons ? cellNear(event) : undefined;
    if (!drag || !cell || cell === drag.last) return;
    if (pen.tool === 'line' && cell === pen.cells.at(-2)) pen.drop(drag.last);
    // A region or a dot that is whole has ended the drag.
    else if (pen.cells.length > 0) pen.take(cell);
    drag = { ...drag, last: cell, hasMoved: true };
    board.select(cell);
  });
  board.element.addEventListener('pointerup', () => {
    if (drag?.hasMoved) board.focus();
    if (drag?.hasMoved && pen.tool === 'line') pen.finish();
    else if (drag?.wasTaken && !drag.hasMoved) pen.drop(drag.last);
    drag = undefined;
  });
}

/** @param {PointerEvent} event */
function cellNear({ clientX, clientY }) {
  const node = /** @type {HTMLElement | null} */ (document.elementFromPoint(clientX, clientY));
  const { left = 0, top = 0, width = 0 } = node?.getBoundingClientRect() ?? {};
  const distance = Math.hypot(clientX - left - width / 2, clientY - top - width / 2);
  return distance < width * REACH ? node?.dataset.cell : undefined;
}

/**
 * @param {Board} board
 * @param {Pen} pen
 * @param {AbortSignal} signal
 */
export function listenToKeys(board, pen, signal) {
  const takeSelected = () => board.selected && pen.take(board.selected);

  /** @param {KeyboardEvent} event */
  function actionFor({ key, shiftKey, ctrlKey, metaKey, altKey, target }) {
    const [name, focused] = [key.toLowerCase(), /** @type {HTMLElement} */ (target)];
    const [cell, tool] = [focused.dataset.cell, TOOL_KEYS[name]];
    if (altKey || focused.matches('select, [type=text]')) return undefined;
    if (ctrlKey || metaKey)
      return /^[yz]$/.test(name) && (() => (name === 'y' || shiftKey ? travel(1) : pen.undo()));
    if (/^\d$/.test(key)) return () => pen.press(Number(key));
    if (tool) return () => pen.choose(tool);
    if (name === 'backspace' || name === 'delete') return () => pen.erase();
    if (name === 'escape') return () => pen.set({ cells: [], sum: '' });
    if (!cell)
      return key.startsWith('Arrow') && !focused.matches('input, .help-body') && (() => board.move(key));
    if (name === 'enter') return () => pen.finish();
    if (name === ' ') return () => (pen.cells.includes(cell) ? pen.drop(cell) : pen.take(cell));
    return shiftKey && key.startsWith('Arrow') && (() => [takeSelected(), board.move(key), takeSelected()]);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = !document.querySelector('dialog[open]') && actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }
  addEventListener('keydown', onKey, { signal, capture: true });
}
