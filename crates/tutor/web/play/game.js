// The game in hand. The engine makes each move; moves wait their turn, so that none is lost.

import { loadGeometry } from '../board/geometry.js';
import { ask } from '../engine/client.js';
import { report } from '../shell/notices.js';
import { allGames, findGame, saveGame, storeOf } from '../storage/games.js';
import { changesBetween, lineTo, stateAt } from '../storage/history.js';

/** @import { SavedGame } from '../storage/games.js' */
/** @import { Colors, State } from '../storage/history.js' */

/** @typedef {State & Protocol.Standing & { id: string, at: number }} Now */

/** Each tab has a game of its own in hand. */
const IN_HAND = 'kitewing.in-hand';
const MOST_UNSAVED_SECONDS = 10;

class Game {
  /** @type {Now | undefined} */
  #now;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #events = new EventTarget();
  #held = new AbortController();
  /** The time on the clock that is not saved yet. */
  #seconds = 0;
  #hasAskedToPersist = false;
  /** The technique of a hint that the player has seen, and not yet made a move on. @type {string | undefined} */
  hintSeen;

  get now() {
    if (!this.#now) throw new Error('no puzzle is open');
    return this.#now;
  }

  get saved() {
    return /** @type {SavedGame} */ (storeOf(this.now.id).value);
  }

  get seconds() {
    return this.saved.seconds + Math.floor(this.#seconds);
  }

  get canUndo() {
    return this.saved.at > 0;
  }

  get canRedo() {
    return this.saved.at !== this.saved.tip;
  }

  /**
   * @param {() => unknown} listener
   * @param {AbortSignal} [signal]
   */
  watch(listener, signal) {
    this.#events.addEventListener('change', listener, { signal });
  }

  /** Waits until `now` shows every move asked for so far. */
  settle() {
    return this.#inTurn(async () => {});
  }

  /** Goes on with this tab's game, or else with the last one played. Returns whether there is one. */
  async resume() {
    const id = this.#now?.id ?? withSession((session) => session.getItem(IN_HAND));
    const saved = (id && findGame(id)) || allGames()[0];
    if (saved) await this.take(saved);
    return Boolean(saved);
  }

  /** @param {SavedGame} saved */
  take(saved) {
    return this.#inTurn(async () => {
      const now = await nowOf(saved);
      this.saveClock();
      saveGame({ ...(findGame(saved.id) ?? saved), solved: now.solved, played: Date.now() });
      withSession((session) => session.setItem(IN_HAND, saved.id));
      if (saved.id !== this.#now?.id) this.hintSeen = undefined;
      this.#held.abort();
      this.#held = new AbortController();
      storeOf(saved.id).watch(() => this.settle().catch(report), this.#held.signal);
      this.#show(now);
    });
  }

  /**
   * @param {Protocol.Ask.Edit} edit
   * @param {string} [hint] The technique, if it applies a step.
   */
  edit(edit, hint) {
    return this.#inTurn(async () => {
      const { sheet, colors } = this.now;
      this.#push({ ...(await standing(sheet, edit)), colors: edit === 'restart' ? {} : colors }, hint);
    });
  }

  /** @param {(colors: Colors) => Colors} change */
  paint(change) {
    return this.#inTurn(async () => this.#push({ ...this.now, colors: change(this.now.colors) }));
  }

  /** @param {number} moves Back, if negative. */
  travel(moves) {
    return this.#inTurn(async () => {
      const line = lineTo(this.saved, this.saved.tip);
      const at = line[line.indexOf(this.now.at) - moves];
      if (at === undefined) return;
      const now = await nowOf({ ...this.saved, at });
      this.#save({ at, solved: now.solved });
      this.#show(now);
    });
  }

  /** @param {number} seconds */
  tick(seconds) {
    this.#seconds += seconds;
    if (this.#seconds >= MOST_UNSAVED_SECONDS) this.saveClock();
  }

  saveClock() {
    // The clock alone must not bring back a game that has been deleted.
    if (this.#now && this.#seconds >= 1 && findGame(this.#now.id)) this.#save({});
    this.#seconds %= 1;
  }

  /** @param {() => Promise<void>} task */
  #inTurn(task) {
    const done = this.#queue.then(() => this.#catchUp()).then(task);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Another tab or an import may have moved on. */
  async #catchUp() {
    const saved = this.#now && findGame(this.#now.id);
    if (saved && saved.at !== this.now.at) this.#show(await nowOf(saved));
  }

  /**
   * @param {State & Protocol.Standing} next
   * @param {string} [hint]
   */
  #push(next, hint) {
    const { id, at: from } = this.now;
    const changes = changesBetween(this.now, next);
    if (Object.keys(changes).length === 0) return;
    if (changes.values || changes.struck) [hint, this.hintSeen] = [hint ?? this.hintSeen, undefined];
    storeOf(id).refresh();
    const moves = [...this.saved.moves, { from, seconds: this.seconds, hint, ...changes }];
    this.#save({ moves, at: moves.length, tip: moves.length, solved: next.solved });
    this.#show({ ...next, id, at: moves.length });
    // Some browsers put this to the player, so it waits until there is work to lose.
    if (!this.#hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    this.#hasAskedToPersist = true;
  }

  /** @param {Partial<SavedGame>} fields */
  #save(fields) {
    storeOf(this.now.id).refresh();
    const { seconds } = this;
    this.#seconds %= 1;
    saveGame({ ...this.saved, ...fields, seconds, played: Date.now() });
  }

  /** @param {Now} now */
  #show(now) {
    this.#now = now;
    this.#events.dispatchEvent(new Event('change'));
  }
}

/**
 * @param {SavedGame} saved
 * @returns {Promise<Now>}
 */
async function nowOf(saved) {
  const { sheet, colors } = stateAt(saved);
  return { ...(await standing(sheet)), colors, id: saved.id, at: saved.at };
}

/**
 * @template T
 * @param {(session: Storage) => T} use
 */
function withSession(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/**
 * @param {Protocol.Sheet} sheet
 * @param {Protocol.Ask.Edit} [edit]
 */
export async function standing(sheet, edit) {
  const now = await ask('tutor.edit', { sheet, edit });
  await loadGeometry(now.sheet);
  return now;
}

export const game = new Game();
