// Lets a reader point at a cell's name in a sentence, to see the cell on the board.

import { h } from '../shell/dom.js';

/** `r1c2`, or several cells, as in `r13c2`. */
const NAME = /\b(r[1-9]+c[1-9]+)\b/;

/**
 * @param {string} text
 * @param {import('../board/board.js').Board} board
 */
export function withCellNames(text, board) {
  return text.split(NAME).map((part) => {
    if (!NAME.test(part)) return part;
    const [rows, columns] = part.slice(1).split('c');
    const cells = [...rows].flatMap((row) => [...columns].map((column) => `r${row}c${column}`));
    const point = () => board.point(cells);
    const pointing = { onmouseenter: point, onclick: point, onmouseleave: () => board.point([]) };
    return h('span', { class: 'cell-name', ...pointing }, part);
  });
}
