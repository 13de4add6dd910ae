// An exclusion's table of combinations. Pointing at a struck row lights the set that excludes it.

import { button } from '../shell/controls.js';
import { fill, h } from '../shell/dom.js';
import { icon } from '../shell/icons.js';

/** The engine's tones for sets, in its order. */
const TONES = ['blue', 'amber', 'green', 'purple', 'cyan', 'pink', 'olive'];

/**
 * @param {Protocol.Table} table
 * @param {import('../board/board.js').Board} board
 */
export function combinations({ cells, rows }, board) {
  const headings = [...cells, 'Possible?'].map((text) => h('th', { scope: 'col' }, text));
  const body = h('tbody', {});
  const show = (/** @type {Protocol.Row[]} */ shown) =>
    fill(
      body,
      shown.map((it) => row(it, board)),
    );
  show(rows.filter(({ decisive }) => decisive));
  const table = h('table', { class: 'combinations' }, h('thead', {}, h('tr', {}, headings)), body);
  const scroller = h(
    'div',
    { class: 'scroller', tabindex: 0, role: 'group', 'aria-label': 'Combinations' },
    table,
  );
  function showAll() {
    show(rows);
    all.remove();
    scroller.focus();
  }
  const all = button(`Show all ${rows.length} combinations`, showAll, { kind: 'small quiet' });
  return h('div', {}, scroller, all);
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
