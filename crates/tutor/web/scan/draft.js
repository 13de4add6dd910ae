// A reading, as the player corrects it.

import { CELLS, DIGITS, indexOf } from '../board/cells.js';

/** @typedef {'given' | 'entry' | 'note'} Kind */

/** Two readings that agree in so many cells are of one grid. */
const FEWEST_AGREEING = 70;

export class Draft {
  /** The cells still to look at. @type {string[]} */
  doubts;
  #scan;
  /** @type {{ value: string, isGiven: boolean, notes: string }[]} */
  #cells;
  /** The cells that the player has changed or accepted. @type {Set<string>} */
  touched = new Set();

  /**
   * @param {Protocol.Scan} scan
   * @param {Draft} [earlier] Its corrections carry over, if it is of the same grid.
   */
  constructor(scan, earlier) {
    const { values, givens } = scan.position;
    this.#scan = scan;
    this.doubts = scan.doubts;
    this.#cells = scan.marks.map((notes, index) => ({
      value: values[index],
      isGiven: givens[index] !== '.',
      notes,
    }));
    const agreeing = CELLS.filter(
      (_, index) => earlier && earlier.#scan.position.values[index] === values[index],
    );
    if (!earlier || agreeing.length < FEWEST_AGREEING) return;
    for (const cell of earlier.touched) {
      this.#cells[indexOf(cell)] = earlier.#cells[indexOf(cell)];
      this.accept(cell);
    }
  }

  /**
   * What a digit typed into a cell most likely is.
   * @param {string} cell
   * @returns {Kind}
   */
  kindOf(cell) {
    const { value, isGiven, notes } = this.#cells[indexOf(cell)];
    if (value === '.') return notes ? 'note' : 'given';
    return isGiven ? 'given' : 'entry';
  }

  /**
   * Makes a cell's digit a given or the player's.
   * @param {string} cell
   * @param {Kind} kind
   */
  recast(cell, kind) {
    if (kind !== 'note') this.#cells[indexOf(cell)].isGiven = kind === 'given';
    this.touched.add(cell);
  }

  /**
   * Writes a digit, or switches a note on or off.
   * @param {string} cell
   * @param {Kind} kind
   * @param {number} digit
   */
  write(cell, kind, digit) {
    const { notes } = this.#cells[indexOf(cell)];
    const switched = DIGITS.filter((it) => notes.includes(String(it)) !== (it === digit)).join('');
    this.#cells[indexOf(cell)] =
      kind === 'note'
        ? { value: '.', isGiven: false, notes: switched }
        : { value: String(digit), isGiven: kind === 'given', notes: '' };
    this.accept(cell);
  }

  /** @param {string} cell */
  erase(cell) {
    this.#cells[indexOf(cell)] = { value: '.', isGiven: false, notes: '' };
    this.accept(cell);
  }

  /** @param {string} cell */
  accept(cell) {
    this.doubts = this.doubts.filter((other) => other !== cell);
    this.touched.add(cell);
  }

  /** The digits and the notes, to draw. */
  sheet() {
    const notes = this.#cells.map((it) => it.notes).join();
    return { ...this.#digits(), notes };
  }

  /** The position. Notes rule candidates out only if they look complete, and are not in doubt. */
  position() {
    const candidates = this.#cells.flatMap(({ notes }, index) => {
      const isOpen = !this.#scan.marks_applied || !notes || this.doubts.includes(CELLS[index]);
      return DIGITS.map((digit) => (isOpen || notes.includes(String(digit)) ? digit : '.'));
    });
    return { ...this.#digits(), candidates: candidates.join('') };
  }

  #digits() {
    return {
      layout: this.#scan.position.layout,
      givens: this.#cells.map((it) => (it.isGiven ? it.value : '.')).join(''),
      values: this.#cells.map((it) => it.value).join(''),
    };
  }
}
