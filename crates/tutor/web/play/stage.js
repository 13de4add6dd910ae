// The board of the Play page. It shows the player's sheet, unless the help panel has borrowed it.

import { Board } from '../board/board.js';
import { CELLS, indexOf } from '../board/cells.js';
import { geometryOf } from '../board/geometry.js';
import { h } from '../shell/dom.js';
import { toast } from '../shell/notices.js';
import { settings } from '../storage/settings.js';
import { game } from './game.js';
import { Hand } from './hand.js';

/** @typedef {{ position: Protocol.Position, view: Partial<Protocol.View>, candidates: boolean }} Shown */

export class Stage {
  element = h('div', { class: 'play', 'data-dock': 'keypad' });
  /** What has taken the sheet's place. @type {Shown | null} */
  shown = null;
  /** @type {string[]} */
  #mistakes = [];
  /** Hears of selections and digits, while the help panel wants to. The game then does not. @type {((digit: number | null) => unknown) | null} */
  listener = null;

  constructor() {
    /** @type {Board} */
    this.board = new Board({
      legend: true,
      onSelect: () => {
        this.#draw();
        this.listener?.(null);
      },
      onPick: (cell, digit) => {
        if (this.listener) return digit && this.listener(digit);
        this.dock('keypad');
        return this.hand.pick(cell, digit);
      },
    });
    this.hand = new Hand(this);
    for (const source of [this.hand, game, settings]) source.watch(() => this.#draw());
    this.#draw();
  }

  get docked() {
    return /** @type {'keypad' | 'help'} */ (this.element.dataset.dock);
  }

  /**
   * Chooses what lies beside the board, where a small screen has no room for both.
   * @param {'keypad' | 'help'} part
   */
  dock(part) {
    this.element.dataset.dock = part;
  }

  /**
   * @param {Protocol.Position} position
   * @param {Partial<Protocol.View>} [view]
   * @param {boolean} [candidates]
   */
  show(position, view = {}, candidates = !view.bare) {
    this.shown = { position, view, candidates };
    this.board.shade([]);
    return this.board.show(position, view, { candidates });
  }

  /** Keeps digits out of the game while the board shows another time. */
  lock() {
    this.listener = (digit) => digit && toast('This is not your own board. The Hint tab leads back to it.');
  }

  /** Gives the board and the digits back to the game. */
  release() {
    this.listener = null;
    this.showSheet();
  }

  /** @param {string[]} [mistakes] Cells to point out. */
  showSheet(mistakes = []) {
    [this.shown, this.#mistakes] = [null, mistakes];
    this.#draw();
  }

  #draw() {
    if (this.shown) return;
    const { sheet, colors, conflicts } = game.now;
    const index = indexOf(this.board.selected ?? '');
    const digit = this.hand.highlight || Number(sheet.values[index]) || 0;
    this.board.draw(sheet, { colors, conflicts, digit, pairs: this.hand.pairs, mistakes: this.#mistakes });
    const peers = settings.value.showPeers ? (geometryOf(sheet).peers[index] ?? []) : [];
    this.board.shade(peers.map((peer) => CELLS[peer]));
  }
}
