// Lists the combinations that are left for the cage under the pointer, or else for the selected one.

import { fill, h } from '../shell/dom.js';
import { game } from './game.js';

/** @param {import('../board/board.js').Board} board */
export function cageLine(board) {
  const line = h('p', { class: 'cage-line', role: 'status', tabindex: 0 });
  /** @type {string | undefined} */
  let pointed;

  function update() {
    const { cages } = game.now;
    const cage = cages.find(({ cells }) => cells.includes(pointed ?? board.selected ?? ''));
    line.hidden = cages.length === 0;
    if (!cage) return fill(line, 'Point at a cage for its combinations.');
    return fill(
      line,
      h('strong', {}, `${cage.sum} in ${cage.cells.length}:`),
      ' ',
      cage.combinations.join(', ') || 'no combination is left',
    );
  }

  /** @param {PointerEvent} event */
  function point({ type, pointerType, target }) {
    pointed =
      type === 'pointerover' && pointerType === 'mouse'
        ? /** @type {HTMLElement} */ (target).dataset.cell
        : undefined;
    update();
  }
  board.element.addEventListener('pointerover', point);
  board.element.addEventListener('pointerleave', point);
  board.element.addEventListener('keyup', () => {
    pointed = undefined;
    update();
  });
  board.element.addEventListener('click', update);
  game.watch(update);
  return update();
}
