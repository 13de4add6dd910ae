// A board on which the learner marks a pattern, and what follows from it.

import { Board } from '../board/board.js';
import { DIGITS, indexOf, sizeOf } from '../board/cells.js';
import { digitKeys, fitKeys, painted, paletteRow } from '../board/pad.js';
import { button, choice } from '../shell/controls.js';
import { assign, h } from '../shell/dom.js';
import { announce } from '../shell/notices.js';

/** @import { Marked } from '../board/sheet-picture.js' */

/** @typedef {Marked | 'color' | 'find'} Tool */

/** @type {[Tool, string][]} */
const TOOLS = [
  ['pattern', 'Pattern'],
  ['elimination', 'Remove'],
  ['placement', 'Place'],
  ['color', 'Color'],
  ['find', 'Highlight'],
];

export class Marking {
  /** By cell (`r1c2`) or candidate (`r1c2.5`). @type {Record<string, Marked>} */
  #marks = {};
  /** @type {Record<string, number>} */
  #colors = {};
  /** @type {import('../board/pad.js').Brush} */
  #brush = { color: 1, paints: 'cells' };
  #lit = { digit: 0, pairs: false };
  /** @type {Tool} */
  #tool = 'pattern';
  #position;
  #onChange;
  #digits = digitKeys((digit) => this.#press(digit));
  #palette = paletteRow(
    (chosen) => Object.assign(this.#brush, chosen),
    () => this.#change(() => (this.#colors = {})),
  );
  #pairs = button('Pairs', () => this.#change(() => (this.#lit.pairs = !this.#lit.pairs)), {
    kind: 'quiet icon-only',
    icon: 'pair',
  });

  /**
   * @param {Protocol.Position} position
   * @param {() => unknown} onChange
   */
  constructor(position, onChange) {
    this.#position = position;
    this.#onChange = onChange;
    this.board = new Board({
      label: 'Exercise',
      legend: true,
      onSelect: () => this.#refresh(),
      onPick: (cell, digit) => this.#pick(cell, digit),
    });
    const tools = choice('What to mark', TOOLS, this.#tool, (tool) =>
      this.#change(() => (this.#tool = tool)),
    );
    for (const digit of DIGITS)
      assign(this.#digits.children[digit - 1], { 'aria-label': `Candidate ${digit}` });
    const top = h('div', { class: 'modes' }, tools, this.#pairs);
    this.keypad = h(
      'section',
      { class: 'keypad card', 'aria-label': 'Keypad' },
      top,
      this.#palette,
      this.#digits,
    );
    fitKeys(this.#digits, sizeOf(position));
    this.#draw();
  }

  /** If no cell is marked as the pattern, the colored ones are. */
  get pattern() {
    const marked = Object.keys(this.#marks).filter((key) => this.#marks[key] === 'pattern');
    return marked.length ? marked : [...new Set(Object.keys(this.#colors).map((key) => key.slice(0, 4)))];
  }

  get claims() {
    const claimed = Object.entries(this.#marks).filter(([, mark]) => mark !== 'pattern');
    return claimed.map(([key, mark]) => key.replace('.', mark === 'placement' ? '=' : '<>'));
  }

  /** Wipes the board, and lets the learner mark it again. */
  clear() {
    this.keypad.hidden = false;
    this.#change(() => ([this.#marks, this.#colors] = [{}, {}]));
  }

  /**
   * Ends the marking, and shows a step.
   * @param {Protocol.Step} step
   */
  close(step) {
    this.keypad.hidden = true;
    return this.board.show(this.#position, step.view);
  }

  /** @param {number} digit */
  #press(digit) {
    if (this.#tool === 'find') this.#change(() => (this.#lit.digit = this.#lit.digit === digit ? 0 : digit));
    else if (this.#tool === 'color') this.#paint(`${this.board.selected}.${digit}`);
    else this.#pick(this.board.selected ?? '', digit);
  }

  /**
   * @param {string} cell
   * @param {number | null} digit
   */
  #pick(cell, digit) {
    const tool = this.#tool;
    if (tool === 'find') return digit && this.#press(digit);
    const isOfCells = tool === 'pattern' || (tool === 'color' && this.#brush.paints === 'cells');
    if (!isOfCells && !digit) return undefined;
    const key = isOfCells ? cell : `${cell}.${digit}`;
    if (tool === 'color') return this.#paint(key);
    const isNew = this.#marks[key] !== tool;
    announce(`${isOfCells ? cell : `${digit} in ${cell}`} ${isNew ? 'marked' : 'unmarked'}`);
    return this.#change(() => (isNew ? (this.#marks[key] = tool) : delete this.#marks[key]));
  }

  /** @param {string} key */
  #paint(key) {
    this.#change(() => (this.#colors = painted(this.#colors, key, this.#brush.color)));
  }

  /** @param {() => unknown} change */
  #change(change) {
    if (this.keypad.hidden) return;
    change();
    this.#onChange();
    this.#draw();
  }

  #draw() {
    this.board.draw(this.#position, { marks: this.#marks, colors: this.#colors, ...this.#lit });
    this.#refresh();
  }

  #refresh() {
    const [tool, cell] = [this.#tool, this.board.selected];
    const present = (cell && this.board.contents[indexOf(cell)]?.candidates) || [];
    for (const digit of DIGITS) {
      assign(this.#digits.children[digit - 1], {
        disabled: tool !== 'find' && (tool === 'pattern' || !present.includes(digit)),
        'aria-pressed':
          tool === 'find' ? this.#lit.digit === digit : this.#marks[`${cell}.${digit}`] === tool,
      });
    }
    assign(this.#pairs, { 'aria-pressed': this.#lit.pairs });
    this.#palette.hidden = tool !== 'color';
    this.keypad.dataset.tool = tool;
  }
}
