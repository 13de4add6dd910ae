// Every game. Each has a key of its own, so that tabs do not overwrite each other.

import { isHistory } from './history.js';
import { isCount, Store } from './store.js';

/**
 * @typedef {object} About
 * @property {string} id
 * @property {string} title
 * @property {string | null} level
 * @property {number} played When it was last in hand, in milliseconds since 1970.
 * @property {number} seconds Its clock.
 * @property {boolean} solved
 * @property {LessonStep} [lesson] The step to show in its first state.
 */

/** @typedef {{ technique: string, variant?: string | null, claims: string[] }} LessonStep */
/** @typedef {About & import('./history.js').History} SavedGame */

const PREFIX = 'kitewing.games.';
const ID = /^[\w-]{1,80}$/;

/** @type {import('./store.js').Shape<SavedGame | null>} */
export const GAME = {
  name: 'game',
  version: 2,
  initial: null,
  isValid: (data) =>
    isHistory(data) &&
    typeof data.id === 'string' &&
    ID.test(data.id) &&
    typeof data.title === 'string' &&
    typeof (data.level ?? '') === 'string' &&
    [data.played, data.seconds].every(isCount) &&
    typeof data.solved === 'boolean' &&
    (!data.lesson || (typeof data.lesson.technique === 'string' && Array.isArray(data.lesson.claims))),
};

/** @type {Map<string, Store<SavedGame | null>>} */
const stores = new Map();
/** The games that storage has refused, and that only this page holds. @type {Set<string>} */
const unsaved = new Set();
const changes = new EventTarget();

/** @param {string} id */
export function storeOf(id) {
  const store = stores.get(id) ?? new Store(GAME, PREFIX + id);
  stores.set(id, store);
  return store;
}

/**
 * The game as it is now, unless it has been deleted.
 * @param {string} id
 */
export function findGame(id) {
  const store = storeOf(id);
  const game = store.refresh();
  return store.isStored || unsaved.has(id) ? game : null;
}

/** The most recently played first. */
export function allGames() {
  const ids = storedKeys().flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  const games = [...new Set([...ids, ...unsaved])]
    .filter((id) => ID.test(id))
    .flatMap((id) => findGame(id) ?? []);
  return games.sort((a, b) => b.played - a.played);
}

/**
 * Returns whether storage took it.
 * @param {SavedGame} game
 */
export function saveGame(game) {
  unsaved.add(game.id);
  const isStored = storeOf(game.id).set(game) && unsaved.delete(game.id);
  changes.dispatchEvent(new Event('change'));
  return isStored;
}

/** @param {string} id */
export function deleteGame(id) {
  unsaved.delete(id);
  storeOf(id).remove();
  changes.dispatchEvent(new Event('change'));
}

/**
 * Adds a game from elsewhere. Of two versions of one game, the one that goes further stays, and both
 * do if they have parted. Returns whether storage holds it.
 * @param {SavedGame} game
 * @returns {boolean}
 */
export function mergeGame(game) {
  const own = findGame(game.id);
  /** @type {(a: SavedGame, b: SavedGame) => boolean} */
  const leadsTo = (a, b) =>
    JSON.stringify([a.start, a.moves]) === JSON.stringify([b.start, b.moves.slice(0, a.moves.length)]);
  if (own && leadsTo(game, own)) return !unsaved.has(own.id);
  if (!own || leadsTo(own, game)) return saveGame(game);
  return mergeGame({ ...game, id: `copy-${fingerprint([game.id, game.start, game.moves])}` });
}

export const freshGameId = () => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

/**
 * A short name that the same data always gets.
 * @param {unknown} data
 */
export function fingerprint(data) {
  const text = JSON.stringify(data);
  let hash = 0;
  for (let at = 0; at < text.length; at += 1) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) >>> 0;
  return `${text.length.toString(36)}-${hash.toString(36)}`;
}

/**
 * Calls back when any game changes, also in another tab.
 * @param {() => unknown} listener
 * @param {AbortSignal} signal
 */
export function watchGames(listener, signal) {
  changes.addEventListener('change', listener, { signal });
  addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && listener(), { signal });
}

/** Splits up the one history that version 1 kept, if there is one. */
export async function migrateGames() {
  if (storedKeys().includes('kitewing.game')) (await import('./version1.js')).migrate();
}

function storedKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
