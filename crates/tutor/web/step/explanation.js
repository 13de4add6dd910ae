// A step in words, with its table or its walk wired to a board.

import { h } from '../shell/dom.js';
import { withCellNames } from './cell-names.js';
import { effects } from './effects.js';
import { combinations } from './table.js';
import { walker } from './walk.js';

/**
 * The caller draws the step: `board.show(position, step.view)`.
 * @param {Protocol.Position} position The position before the step.
 * @param {Protocol.Step} step
 * @param {import('../board/board.js').Board} board
 */
export function explanation(position, step, board) {
  const { words, view, notation, proof, easier } = step;
  const isSame = easier && effects(step).every((it) => effects(easier).includes(it));
  return h(
    'div',
    { class: 'explanation' },
    h('p', {}, withCellNames(words.pattern, board)),
    working(position, view, words.details, board),
    words.reason && h('p', {}, withCellNames(words.reason, board)),
    h('p', { class: 'result' }, withCellNames(words.result, board)),
    proof.assumes_unique && h('p', { class: 'muted' }, 'This relies on the puzzle having one solution.'),
    easier &&
      h(
        'p',
        { class: 'easier' },
        `An easier technique gives ${isSame ? 'the same' : 'part of this'} result: ${easier.title}, ${effects(easier).join(', ')}.`,
      ),
    h('details', {}, h('summary', {}, 'Notation'), h('code', {}, notation)),
  );
}

/**
 * @param {Protocol.Position} position
 * @param {Protocol.View} view
 * @param {string[]} details
 * @param {import('../board/board.js').Board} board
 */
function working(position, view, details, board) {
  if (view.table) return combinations(view.table, board);
  if (view.walk.length) return walker(position, view, board);
  return (
    details.length > 0 &&
    h(
      'ul',
      {},
      details.map((line) => h('li', {}, withCellNames(line, board))),
    )
  );
}
