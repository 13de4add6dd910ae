// The tool in the setter's hand, and the cells that it has gone over. Pointers, keys and the keypad all come here.

import { announce, clearToast, describe, toast } from '../shell/notices.js';
import { change, sketch, travel } from './draft.js';
import { add, addRegion, erase, give } from './edits.js';

/** @typedef {'digit' | 'cage' | 'region' | 'line' | 'dot'} Tool */

/** @type {Record<string, string>} */
export const LINES = {
  thermometer: 'Thermometer',
  arrow: 'Arrow',
  whisper: 'Whisper',
  renban: 'Renban',
  palindrome: 'Palindrome',
  'between-line': 'Between line',
  'region-sum-line': 'Region sum line',
  'zipper-line': 'Zipper',
  'entropic-line': 'Entropic line',
  'modular-line': 'Modular line',
  nabner: 'Nabner',
  'slow-thermometer': 'Slow thermometer',
};

/** @type {Record<string, Protocol.Clue>} */
export const DOTS = {
  'White dot': { rule: 'white-dot' },
  'Black dot': { rule: 'black-dot' },
  X: { rule: 'xv', value: 10 },
  V: { rule: 'xv', value: 5 },
};

/** @type {(a: string, b: string) => number[]} */
const gaps = (a, b) => [1, 3].map((at) => Math.abs(Number(a[at]) - Number(b[at])));

export class Pen {
  /** @type {Tool} */
  tool = 'digit';
  line = 'thermometer';
  dot = 'White dot';
  /** In the order that they were taken. @type {string[]} */
  cells = [];
  /** The digits typed for a cage. */
  sum = '';
  #board;
  #onChange;

  /**
   * @param {import('../board/board.js').Board} board
   * @param {() => unknown} onChange
   */
  constructor(board, onChange) {
    this.#board = board;
    this.#onChange = onChange;
  }

  /** @param {Partial<Pen>} fields */
  set(fields) {
    Object.assign(this, fields);
    this.#onChange();
  }

  /** @param {Tool} tool */
  async choose(tool) {
    if (this.sum) await this.finish();
    this.set({ tool, cells: [], sum: '' });
  }

  /**
   * Takes one more cell. A cage that has its sum is finished first, and a line or a dot starts anew
   * where it cannot go on.
   * @param {string} cell
   */
  take(cell) {
    if (this.tool === 'digit' || this.cells.includes(cell)) return;
    if (this.sum) this.finish();
    const [down, across] = gaps(this.cells.at(-1) ?? cell, cell);
    const isApart =
      this.tool === 'line' ? Math.max(down, across) > 1 : this.tool === 'dot' && down + across > 1;
    this.set({ cells: isApart ? [cell] : [...this.cells, cell] });
    announce(`${cell} taken`);
    if (this.cells.length === this.#whole()) this.finish();
  }

  /**
   * Gives a cell back, and on a line all after it.
   * @param {string} cell
   */
  drop(cell) {
    const { cells } = this;
    this.set({
      cells: this.tool === 'line' ? cells.slice(0, cells.indexOf(cell)) : cells.filter((it) => it !== cell),
    });
    announce(`${cell} left out`);
  }

  /** @param {number} digit */
  press(digit) {
    const cell = this.#board.selected;
    if (!cell) toast('Choose a cell first.');
    else if (this.tool === 'cage') {
      const sum = `${this.sum.length < 2 ? this.sum : ''}${digit}`.replace(/^0/, '');
      this.set({ sum, cells: this.cells.length ? this.cells : [cell] });
    } else if (digit <= sketch().rules.size) this.#apply(give(cell, digit ? String(digit) : '.'));
  }

  erase() {
    if (this.sum) this.set({ sum: this.sum.slice(0, -1) });
    else if (this.cells.length > 1) this.set({ cells: [] });
    else if (this.#board.selected) {
      this.set({ cells: [] });
      this.#apply(erase(this.#board.selected, this.tool));
    }
  }

  /** Lets go of what is in hand, or else takes back the last change. */
  undo() {
    return this.cells.length > 0 ? this.set({ cells: [], sum: '' }) : travel(-1);
  }

  get canFinish() {
    return this.cells.length >= (this.#whole() ?? (this.tool === 'line' ? 2 : 1));
  }

  /** Adds what has been drawn to the puzzle. If the engine refuses it, it is back in hand. */
  async finish() {
    if (!this.canFinish) return;
    const { tool, cells, sum, line, dot } = this;
    const clues = {
      cage: { rule: 'cage', value: Number(sum) || undefined },
      line: { rule: line, others: line === 'arrow' ? [cells[0]] : undefined },
      dot: DOTS[dot],
    };
    this.set({ cells: [], sum: '' });
    const isAdded = await this.#apply(
      tool === 'region' || tool === 'digit' ? addRegion(cells) : add({ ...clues[tool], cells }),
    );
    if (isAdded) announce(`The ${tool} is added.`);
    else if (this.tool === tool) this.set({ cells, sum: '' });
  }

  /** The number of cells that completes what it draws, where that is fixed. */
  #whole() {
    return { dot: 2, region: sketch().rules.size }[String(this.tool)];
  }

  /** @param {import('./edits.js').Edit} edit */
  async #apply(edit) {
    try {
      await change(edit);
      clearToast();
      return true;
    } catch (error) {
      toast(describe(error));
      return false;
    }
  }
}
