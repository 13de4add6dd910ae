// The board of the Play page. It shows the player's sheet, unless the help panel has borrowed it.

import { Board } from '../board/board.js';
import { CELLS, indexOf } from '../board/cells.js';
import { setup } from '../engine/setup.js';
import { settings } from '../storage/settings.js';
import { game } from './game.js';
import { Hand } from './hand.js';

/** @typedef {{ position: Protocol.Position, view: Partial<Protocol.View>, candidates: boolean }} Shown */

export class Stage {
  /** What has taken the sheet's place. @type {Shown | null} */
  shown = null;
  /** @type {string[]} */
  #mistakes = [];
  /** Hears of selections and picks, while the help panel wants to. @type {((digit: number | null) => unknown) | null} */
  listener = null;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    /** @type {Board} */
    this.board = new Board({
      legend: true,
      onSelect: () => {
        this.#draw();
        this.listener?.(null);
      },
      onPick: (cell, digit) => (this.listener ? digit && this.listener(digit) : this.hand.pick(cell, digit)),
    });
    this.hand = new Hand(this.board);
    this.hand.watch(() => this.#draw(), signal);
    game.watch(() => this.#draw(), signal);
    settings.watch(() => this.#draw(), signal);
    this.#draw();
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
    const peers = settings.value.showPeers ? (setup.geometry[sheet.layout].peers[index] ?? []) : [];
    this.board.shade(peers.map((peer) => CELLS[peer]));
  }
}
