// The tool in the player's hand, and what a digit does with it. Keys and the keypad both come here.

import { emptyCells, indexOf } from '../board/cells.js';
import { painted } from '../board/pad.js';
import { announce, toast } from '../shell/notices.js';
import { game } from './game.js';

/** @typedef {'digit' | 'note' | 'color' | 'find'} Mode */

/** @type {Record<Mode, string>} */
export const MODE_NAMES = { digit: 'Digit', note: 'Candidate', color: 'Color', find: 'Highlight' };

export class Hand {
  /** @type {Mode} */
  mode = 'digit';
  /** A mode for the next digit alone. @type {Mode | null} */
  once = null;
  color = 1;
  /** What a click paints. @type {'cells' | 'candidates'} */
  paints = 'cells';
  /** The digit that stays highlighted, or 0. */
  highlight = 0;
  /** Whether cells with two candidates are highlighted. */
  pairs = false;
  #events = new EventTarget();
  #stage;
  #board;

  /** @param {import('./stage.js').Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#board = stage.board;
  }

  /** @param {Partial<Hand>} fields */
  change(fields) {
    Object.assign(this, fields);
    this.#events.dispatchEvent(new Event('change'));
  }

  /** @param {() => unknown} listener */
  watch(listener) {
    this.#events.addEventListener('change', listener);
  }

  /**
   * @param {number} digit
   * @param {Mode} [mode]
   */
  async press(digit, mode = this.once ?? this.mode) {
    this.change({ once: null });
    if (digit > this.#board.size) return undefined;
    if (mode === 'find') return this.#find(digit);
    const cell = this.#editableCell();
    if (!cell) return undefined;
    if (this.#stage.listener) return this.#stage.listener(digit);
    if (mode === 'color') return this.#paint(`${cell}.${digit}`);
    await (mode === 'note' ? this.#note({ cell, digit }) : game.edit({ enter: { cell, digit } }));
    if (!game.now.solved && emptyCells(game.now.sheet).length === 0)
      toast('The grid is full, but not right. A hint shows why.');
    return this.#sayCell(cell);
  }

  async fill() {
    await game.edit('fill');
    if (!/\d/.test(game.now.sheet.notes)) toast('Notes cleared. Undo brings them back.');
  }

  async erase() {
    const cell = this.mode === 'color' ? this.#board.selected : this.#editableCell();
    if (!cell || this.#stage.listener) return;
    if (this.mode === 'color') await game.paint((colors) => without(colors, (key) => key.startsWith(cell)));
    else await game.edit({ clear: cell });
    this.#sayCell(cell);
  }

  /**
   * @param {string} cell
   * @param {number | null} digit
   */
  async pick(cell, digit) {
    if (this.mode === 'digit') this.change({ once: this.#isToLoseCandidate(cell) ? 'note' : null });
    if (this.mode !== 'color') return;
    if (this.paints === 'cells') await this.#paint(cell);
    else if (digit) await this.#paint(`${cell}.${digit}`);
  }

  /**
   * Whether the step on the board only removes from a cell, so that a digit there is not meant as its own.
   * @param {string} cell
   */
  #isToLoseCandidate(cell) {
    const roles = this.#stage.shown?.view.candidates?.flatMap((it) => (it.cell === cell ? [it.role] : []));
    return roles?.includes('elimination') && !roles.includes('placement');
  }

  /** @param {Protocol.Candidate} candidate */
  async #note(candidate) {
    const { cell, digit } = candidate;
    // A step shows all candidates, and one that is in sight is meant to go, whether noted or not.
    if (this.#stage.shown?.candidates && this.#board.contents[indexOf(cell)].candidates.includes(digit)) {
      return game.edit({ apply: { placements: [], eliminations: [candidate] } });
    }
    return game.edit({ note: candidate });
  }

  /** @param {number} digit */
  #find(digit) {
    this.change({ highlight: this.highlight === digit ? 0 : digit });
    const places = this.#board.contents.filter((it) => it.value === digit || it.candidates.includes(digit));
    announce(this.highlight ? `${digit}: ${places.map(({ cell }) => cell).join(', ')}` : 'No highlight.');
  }

  /** @param {string} key */
  #paint(key) {
    const { color } = this;
    return game.paint((colors) => painted(colors, key, color));
  }

  #editableCell() {
    const cell = this.#board.selected;
    if (!cell) toast('Choose a cell first.');
    else if (game.now.sheet.givens[indexOf(cell)] === '.') return cell;
    else announce('That digit is given.');
    return null;
  }

  /** @param {string} cell */
  #sayCell(cell) {
    announce(this.#board.element.querySelector(`[role=gridcell][data-cell=${cell}]`)?.ariaLabel ?? '');
  }
}

/**
 * @param {Record<string, number>} colors
 * @param {(key: string) => boolean} isGone
 */
const without = (colors, isGone) =>
  Object.fromEntries(Object.entries(colors).filter(([key]) => !isGone(key)));
