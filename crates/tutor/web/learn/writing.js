// A board for children's exercises: no candidates and no tools. They choose a cell, and write its digit.

import { Board } from '../board/board.js';
import { cellsWithin, contents, indexOf, sizeOf } from '../board/cells.js';
import { digitKeys, fitKeys } from '../board/pad.js';
import { h } from '../shell/dom.js';
import { toast } from '../shell/notices.js';

/** It stands in for a `Marking`. */
export class Writing {
  board = new Board({ label: 'Exercise' });
  /** @type {string[]} */
  pattern = [];
  /** @type {Protocol.Candidate | undefined} */
  #written;
  #position;
  #onChange;

  /**
   * @param {Protocol.Position} position
   * @param {() => unknown} onChange
   */
  constructor(position, onChange) {
    this.#position = position;
    this.#onChange = onChange;
    const digits = digitKeys((digit) => this.#write(digit));
    fitKeys(digits, sizeOf(position));
    this.keypad = h('section', { class: 'keypad card', 'aria-label': 'Keypad' }, digits);
    this.board.element.addEventListener(
      'keydown',
      ({ key }) => /^[1-9]$/.test(key) && this.#write(Number(key)),
    );
  }

  get claims() {
    return this.#written ? [`${this.#written.cell}=${this.#written.digit}`] : [];
  }

  /** What the child should be told before the engine is asked, if anything. */
  get objection() {
    if (!this.#written) return 'Tap an empty cell, and then a number.';
    const { cell, digit } = this.#written;
    const isAllowed = contents(this.#position)[indexOf(cell)].candidates.includes(digit);
    return isAllowed ? '' : `There is a ${digit} in that row, column or box already.`;
  }

  clear() {
    this.keypad.hidden = false;
    this.#show(undefined);
  }

  /** @param {Protocol.Step} step */
  close(step) {
    this.keypad.hidden = true;
    return this.board.show(this.#position, step.view, { candidates: false });
  }

  /** @param {number} digit */
  #write(digit) {
    const cell = this.board.selected;
    if (this.keypad.hidden || digit > this.board.size) return;
    if (cell && !contents(this.#position)[indexOf(cell)].value) this.#show({ cell, digit });
    else toast('Tap an empty cell first.');
  }

  /** @param {Protocol.Candidate | undefined} written */
  #show(written) {
    this.#written = written;
    this.#onChange();
    const { layout, rules, givens, values } = this.#position;
    const digits = cellsWithin(sizeOf(this.#position)).map((cell, at) =>
      cell === written?.cell ? written.digit : values[at],
    );
    this.board.draw({ layout, rules, givens, values: digits.join(''), notes: '' });
  }
}
