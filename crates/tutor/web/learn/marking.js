// A board on which the learner marks a pattern, and what follows from it.

import { Board } from '../board/board.js';
import { DIGITS, indexOf } from '../board/cells.js';
import { choice } from '../shell/controls.js';
import { assign, h } from '../shell/dom.js';
import { announce } from '../shell/notices.js';

/** @typedef {'pattern' | 'elimination' | 'placement'} Tool */

/** @type {[Tool, string][]} */
const TOOLS = [
  ['pattern', 'Pattern'],
  ['elimination', 'Remove'],
  ['placement', 'Place'],
];

export class Marking {
  /** @type {Set<string>} */
  cells = new Set();
  /** @type {(Protocol.Candidate & { role: Exclude<Tool, 'pattern'> })[]} */
  #candidates = [];
  /** @type {Tool} */
  #tool = 'pattern';
  #isOpen = true;
  #position;
  #onChange;
  #digits = DIGITS.map((digit) => {
    const onclick = () => this.#pick(this.board.selected ?? '', digit);
    return h(
      'button',
      { type: 'button', class: 'button', 'aria-label': `Candidate ${digit}`, onclick },
      digit,
    );
  });
  #pad = h(
    'div',
    { class: 'digit-pad', role: 'group', 'aria-label': 'Candidates of the selected cell' },
    this.#digits,
  );
  #status = h('p', { class: 'muted' });

  /**
   * @param {Protocol.Position} position
   * @param {() => unknown} onChange
   */
  constructor(position, onChange) {
    this.#position = position;
    this.#onChange = onChange;
    const onSelect = () => this.#refresh();
    this.board = new Board({
      label: 'Exercise',
      legend: true,
      onSelect,
      onPick: (cell, digit) => this.#pick(cell, digit),
    });
    const tools = choice('What to mark', TOOLS, this.#tool, (tool) => {
      this.#tool = tool;
      this.#refresh();
    });
    this.controls = h('div', { class: 'stack' }, tools, this.#pad, this.#status);
  }

  get claims() {
    return this.#candidates.map(
      ({ cell, digit, role }) => `${cell}${role === 'placement' ? '=' : '<>'}${digit}`,
    );
  }

  clear() {
    this.cells.clear();
    this.#candidates = [];
    return this.draw();
  }

  async draw() {
    const cells = [...this.cells].map((cell) => ({ cell, role: /** @type {const} */ ('pattern') }));
    this.#refresh();
    await this.board.show(this.#position, { cells, candidates: this.#candidates });
  }

  /**
   * Ends the marking, and shows a step.
   * @param {Protocol.Step} step
   */
  close(step) {
    this.#isOpen = false;
    return this.board.show(this.#position, step.view);
  }

  /**
   * @param {string} cell
   * @param {number | null} digit
   */
  #pick(cell, digit) {
    const role = this.#tool;
    if (!this.#isOpen) return;
    if (role === 'pattern') {
      if (!this.cells.delete(cell)) this.cells.add(cell);
      announce(`${cell} ${this.cells.has(cell) ? 'marked' : 'unmarked'}`);
    } else if (digit) {
      const old = this.#markOn(cell, digit);
      this.#candidates = this.#candidates.filter((mark) => mark !== old);
      if (old?.role !== role) this.#candidates.push({ cell, digit, role });
      announce(`${digit} in ${cell} ${old?.role === role ? 'unmarked' : 'marked'}`);
    } else return;
    this.#onChange();
    this.draw();
  }

  /**
   * @param {string | null} cell
   * @param {number} digit
   */
  #markOn(cell, digit) {
    return this.#candidates.find((mark) => mark.cell === cell && mark.digit === digit);
  }

  #refresh() {
    const cell = this.board.selected;
    const present = (cell && this.board.contents[indexOf(cell)]?.candidates) || [];
    const isPattern = this.#tool === 'pattern';
    for (const digit of DIGITS) {
      const isPressed = this.#markOn(cell, digit)?.role === this.#tool;
      assign(this.#digits[digit - 1], {
        disabled: isPattern || !present.includes(digit),
        'aria-pressed': isPressed,
      });
    }
    const how = isPattern
      ? 'Choose its cells, then switch to Remove or Place.'
      : 'Choose a cell, then its digit.';
    this.#status.textContent = how;
  }
}
