// A picture of a position, under a grid of cells for pointers, keys and screen readers.

import { ask } from '../engine/client.js';
import { assign, fill, h } from '../shell/dom.js';
import { CELL_SIZE, CELLS, contents, DIGITS, indexOf, sizeOf } from './cells.js';
import { parsePicture, viewBoxOf } from './geometry.js';
import { legend } from './legend.js';
import { decorRemarks, drawSheet } from './sheet-picture.js';
import { remarksOn, speak } from './speech.js';

/** @import { Content, Noted } from './cells.js' */

/**
 * @typedef {object} Options
 * @property {string} [label] The board's name for a screen reader.
 * @property {boolean} [legend] Whether to explain a view's marks under the grid.
 * @property {(cell: string) => unknown} [onSelect] The selection has moved.
 * @property {(cell: string, digit: number | null) => unknown} [onPick] A candidate was clicked
 *   with a mouse, or its digit pressed; or, with no digit, a cell was tapped or Enter pressed.
 */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export class Board {
  /** @type {string | null} */
  selected = null;
  /** What each cell shows now. @type {Content[]} */
  contents = [];
  /** The number of rows in sight. */
  size = 9;
  #options;
  #cells = CELLS.map((cell) => h('div', { role: 'gridcell', 'data-cell': cell, tabindex: -1 }));
  #picture = h('div', { class: 'board-picture', 'aria-hidden': true });
  #legend = h('div', { class: 'board-legend', 'aria-hidden': true });
  /** Counts drawings, so that a slow one cannot replace a later one. */
  #turn = 0;

  /** @param {Options} [options] */
  constructor(options = {}) {
    this.#options = options;
    this.#cells[0].tabIndex = 0;
    const rows = DIGITS.map((row) => h('div', { role: 'row' }, this.#cells.slice(row * 9 - 9, row * 9)));
    const grid = h(
      'div',
      { class: 'board-grid', role: 'grid', 'aria-label': options.label ?? 'Sudoku' },
      rows,
    );
    grid.addEventListener('focusin', (event) => this.select(cellOf(event)));
    grid.addEventListener('click', (event) => this.#click(/** @type {PointerEvent} */ (event)));
    grid.addEventListener('keydown', (event) => this.#key(event));
    const frame = h('div', { class: 'board-frame' }, this.#picture, grid);
    this.element = h('div', { class: 'board' }, axis('c'), axis('r'), frame, options.legend && this.#legend);
  }

  /**
   * Shows a position as the engine draws it, with the marks of a view.
   * @param {Protocol.Position} position
   * @param {Partial<Protocol.View>} [view]
   * @param {{ candidates?: boolean, faded?: number }} [options] `candidates: false` shows only the
   *   marked ones. So many of the first links are `faded`.
   */
  async show(position, view = {}, { candidates = !view.bare, faded = 0 } = {}) {
    const turn = ++this.#turn;
    const picture = await enginePicture(position, view, candidates);
    if (turn !== this.#turn) return;
    for (const link of picture.querySelectorAll('[data-link]')) {
      link.classList.toggle('dimmed', Number(link.getAttribute('data-link')) < faded);
    }
    this.#fit(picture, sizeOf(position));
    this.#replace(picture, contents(position), ({ cell }) => remarksOn(cell, view));
    fill(this.#legend, legend(picture, view));
  }

  /**
   * Shows a player's sheet.
   * @param {Noted | Protocol.Position} sheet
   * @param {import('./sheet-picture.js').Decor} [decor]
   */
  draw(sheet, decor = {}) {
    this.#turn += 1;
    const picture = drawSheet(sheet, decor);
    this.#fit(picture, sizeOf(sheet));
    this.#replace(picture, contents(sheet), (content) => decorRemarks(content, decor));
    fill(this.#legend);
  }

  /**
   * Lights up one set of the view and dims the others, or, given null, none.
   * @param {number | null} set
   */
  lightSet(set) {
    for (const part of this.#picture.querySelectorAll('[data-set]')) {
      const isIt = part.getAttribute('data-set') === String(set);
      part.classList.toggle('lit', isIt);
      part.classList.toggle('dimmed', set !== null && !isIt);
    }
  }

  /** @param {string[]} cells */
  shade(cells) {
    this.#cells.forEach((node, index) => node.classList.toggle('shaded', cells.includes(CELLS[index])));
  }

  /**
   * Points out the cells that a word of an explanation names.
   * @param {string[]} cells
   */
  point(cells) {
    this.#cells.forEach((node, index) => node.classList.toggle('pointed', cells.includes(CELLS[index])));
  }

  /** @param {string} cell */
  select(cell) {
    if (!cell || cell === this.selected) return;
    this.selected = cell;
    this.#cells.forEach((node, index) => {
      assign(node, { 'aria-selected': CELLS[index] === cell, tabindex: CELLS[index] === cell ? 0 : -1 });
    });
    this.#options.onSelect?.(cell);
  }

  /** Gives the keyboard to the selected cell, or to the first. */
  focus() {
    this.#cells[indexOf(this.selected ?? CELLS[0])].focus({ preventScroll: true });
  }

  /**
   * Moves the selection if the key is an arrow, and says whether it was.
   * @param {string} key
   */
  move(key) {
    const arrow = ARROWS[key];
    if (arrow && this.selected) {
      const index = indexOf(this.selected);
      const [row, column] = [Math.floor(index / 9) + arrow[0], (index % 9) + arrow[1]];
      this.select(CELLS[((row + this.size) % this.size) * 9 + ((column + this.size) % this.size)]);
    }
    if (arrow) this.focus();
    return Boolean(arrow);
  }

  /**
   * Lays the cells over a picture's grid, which may be small, or have clues beside it.
   * @param {Element} picture
   * @param {number} size
   */
  #fit(picture, size) {
    const [left, top, width, height] = viewBoxOf(picture);
    const side = Math.max(width, height);
    assign(picture, { viewBox: `${left} ${top} ${side} ${side}` });
    const shares = { size, left: -left / side, top: -top / side, span: (size * CELL_SIZE) / side };
    for (const [name, share] of Object.entries(shares))
      this.element.style.setProperty(`--grid-${name}`, String(share));
    if (size === this.size) return;
    this.size = size;
    for (const line of this.element.querySelectorAll('.board-axis, .board-grid, [role=row]')) {
      [...line.children].forEach((part, index) => part.toggleAttribute('hidden', index >= size));
    }
    if (this.selected && Math.max(Number(this.selected[1]), Number(this.selected[3])) > size)
      this.select(CELLS[0]);
  }

  /**
   * @param {Element} picture
   * @param {Content[]} shown
   * @param {(content: Content) => string[]} remarks
   */
  #replace(picture, shown, remarks) {
    this.contents = shown;
    this.point([]);
    fill(this.#picture, picture);
    shown.forEach((content, index) => {
      assign(this.#cells[index], { 'aria-label': speak(content, remarks(content)) });
    });
  }

  /** @param {PointerEvent} event */
  #click(event) {
    const cell = cellOf(event);
    if (!cell) return;
    this.select(cell);
    const box = this.#cells[indexOf(cell)].getBoundingClientRect();
    const third = (/** @type {number} */ offset) =>
      Math.max(0, Math.min(2, Math.floor((offset / box.width) * 3)));
    const digit = third(event.clientY - box.top) * 3 + third(event.clientX - box.left) + 1;
    // A finger is wider than a candidate.
    this.#options.onPick?.(cell, event.pointerType === 'mouse' && this.#has(cell, digit) ? digit : null);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const [cell, digit] = [cellOf(event), Number(event.key)];
    if (this.move(event.key)) event.preventDefault();
    else if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      this.#options.onPick?.(cell, null);
    } else if (this.#has(cell, digit)) this.#options.onPick?.(cell, digit);
  }

  /**
   * @param {string} cell
   * @param {number} digit
   */
  #has(cell, digit) {
    return this.contents[indexOf(cell)]?.candidates.includes(digit);
  }
}

/**
 * The engine's picture of a position and a view, as an SVG element with 72 units to a cell.
 * @param {Protocol.Position} position
 * @param {Partial<Protocol.View>} view
 * @param {boolean} candidates
 */
export async function enginePicture(position, view, candidates) {
  const { svg } = await ask('draw', { position, view, candidates, coordinates: false, legend: false });
  return parsePicture(svg);
}

/** @param {Event} event */
const cellOf = (event) => /** @type {HTMLElement} */ (event.target).dataset.cell ?? '';

/** @param {'r' | 'c'} letter */
function axis(letter) {
  const labels = DIGITS.map((number) => h('span', { 'data-label': letter + number }));
  return h('div', { class: `board-axis board-axis-${letter}`, 'aria-hidden': true }, labels);
}
