// An exclusion's table of combinations. Pointing at a struck row lights the set that excludes it.

import { h } from '../shell/dom.js';
import { icon } from '../shell/icons.js';

/** The engine's tones for sets, in its order. */
const TONES = ['blue', 'amber', 'green', 'purple', 'cyan', 'pink', 'olive'];

/**
 * @param {Protocol.Table} table
 * @param {import('../board/board.js').Board} board
 */
export function combinations({ cells, rows }, board) {
  const headings = [...cells, 'Possible?'].map((text) => h('th', { scope: 'col' }, text));
  const table = h(
    'table',
    { class: 'combinations' },
    h('thead', {}, h('tr', {}, headings)),
    h(
      'tbody',
      {},
      rows.map((combination) => row(combination, board)),
    ),
  );
  return h('div', { class: 'scroller', tabindex: 0, role: 'group', 'aria-label': 'Combinations' }, table);
}

/**
 * @param {Protocol.Row} row
 * @param {import('../board/board.js').Board} board
 */
function row({ digits, struck }, board) {
  const columns = digits.map((digit) => h('td', { class: 'digit' }, digit));
  if (!struck) return h('tr', { class: 'stands' }, columns, h('td', {}, icon('check'), 'possible'));
  const { set } = struck;
  const [on, off] = [() => board.lightSet(set ?? null), () => board.lightSet(null)];
  const pointing = { tabindex: 0, onmouseenter: on, onfocus: on, onmouseleave: off, onblur: off };
  const attributes = set
    ? { class: `struck kw-${TONES[(set - 1) % TONES.length]}`, ...pointing }
    : { class: 'struck' };
  return h('tr', attributes, columns, h('td', {}, icon('close'), struck.text));
}
