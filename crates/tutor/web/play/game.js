// The game in hand. The engine makes each move; moves wait their turn, so that none is lost.

import { ask } from '../engine/client.js';
import { report } from '../shell/notices.js';
import { extended, savedGame } from '../storage/game.js';
import { settings } from '../storage/settings.js';

/** @import { State } from '../storage/game.js' */

/** @typedef {State & Protocol.Standing} Now */

class Game {
  /** @type {Now | undefined} */
  #now;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #events = new EventTarget();
  /** The history and the setting that `#now` was worked out from. */
  #source = { history: savedGame.value, partialMarks: settings.value.partialMarks };

  constructor() {
    // Another tab, an import or the settings may change things too.
    for (const store of [savedGame, settings]) store.watch(() => this.settle().catch(report));
  }

  get now() {
    if (!this.#now) throw new Error('no puzzle is open');
    return this.#now;
  }

  get isEmpty() {
    return savedGame.value.at < 0;
  }

  get canUndo() {
    return savedGame.value.at > 0;
  }

  get canRedo() {
    return savedGame.value.at < savedGame.value.states.length - 1;
  }

  /**
   * @param {() => unknown} listener
   * @param {AbortSignal} signal
   */
  watch(listener, signal) {
    this.#events.addEventListener('change', listener, { signal });
  }

  /** Waits until `now` shows every move asked for so far. */
  settle() {
    return this.#inTurn(async () => {});
  }

  /** @param {State} state */
  begin(state) {
    return this.#inTurn(async () => this.#push(state, await standing(state.sheet)));
  }

  /** @param {Protocol.Ask.Edit} edit */
  edit(edit) {
    return this.#inTurn(async () => {
      const next = await standing(this.now.sheet, edit);
      this.#push({ ...this.now, sheet: next.sheet, ...(edit === 'restart' && { colors: {} }) }, next);
    });
  }

  /** @param {(colors: State['colors']) => State['colors']} change */
  paint(change) {
    return this.#inTurn(async () => this.#push({ ...this.now, colors: change(this.now.colors) }, this.now));
  }

  /** @param {number} moves Back, if negative. */
  travel(moves) {
    return this.#inTurn(async () => {
      const { states, at } = savedGame.value;
      if (at + moves in states) savedGame.set({ states, at: at + moves });
      await this.#catchUp();
    });
  }

  /** This puzzle's earlier sheets, the latest first. */
  earlierSheets() {
    const { states, at } = savedGame.value;
    const { givens, layout } = this.now.sheet;
    const sheets = states
      .slice(0, at)
      .map((state) => state.sheet)
      .reverse();
    const end = sheets.findIndex((sheet) => sheet.givens !== givens || sheet.layout !== layout);
    return end < 0 ? sheets : sheets.slice(0, end);
  }

  /** @param {() => Promise<void>} task */
  #inTurn(task) {
    const done = this.#queue.then(() => this.#catchUp()).then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  async #catchUp() {
    const [history, { partialMarks }] = [savedGame.value, settings.value];
    const isCurrent = history === this.#source.history && partialMarks === this.#source.partialMarks;
    if (this.isEmpty || (this.#now && isCurrent)) return;
    const state = history.states[history.at];
    const now = { ...state, ...(await standing(state.sheet)) };
    this.#source = { history, partialMarks };
    this.#show(now);
  }

  /**
   * @param {State} state
   * @param {Protocol.Standing} next
   */
  #push(state, next) {
    if (this.#now && JSON.stringify(stateOf(state)) === JSON.stringify(stateOf(this.#now))) return;
    this.#source.history = extended(savedGame.value, [stateOf(state)]);
    savedGame.set(this.#source.history);
    this.#show({ ...next, ...stateOf(state) });
  }

  /** @param {Now} now */
  #show(now) {
    this.#now = now;
    this.#events.dispatchEvent(new Event('change'));
  }
}

/**
 * @param {State} state
 * @returns {State}
 */
const stateOf = ({ sheet, title, level, colors }) => ({ sheet, title, level, colors });

/**
 * @param {Protocol.Sheet} sheet
 * @param {Protocol.Ask.Edit} [edit]
 */
export function standing(sheet, edit) {
  return ask('tutor.edit', { sheet, edit, partial_marks: settings.value.partialMarks });
}

export const game = new Game();
