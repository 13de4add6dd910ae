// The game, as a line of states with a finger on one. Changing puzzle is a state too, so that Undo
// brings the earlier game back.

import { isRecordOf, Store } from './store.js';

/**
 * @typedef {object} State
 * @property {Protocol.Sheet} sheet
 * @property {string} title
 * @property {string | null} level
 * @property {Record<string, number>} colors From 1 to 4, for a cell (`r1c2`) or a candidate (`r1c2.5`).
 */

/** @typedef {{ states: State[], at: number }} History */

const MOST_STATES = 1000;
const LAYOUTS = ['classic', 'x', 'windoku', 'x-windoku'];

/** @param {any} text */
const isGrid = (text) => typeof text === 'string' && /^[.1-9]{81}$/.test(text);

/** @param {any} text */
const isNotes = (text) => typeof text === 'string' && /^[1-9]{0,9}(,[1-9]{0,9}){80}$/.test(text);

/** @param {any} sheet */
const isSheet = (sheet) =>
  isGrid(sheet?.givens) &&
  isGrid(sheet.values) &&
  [...sheet.givens].every((given, index) => given === '.' || given === sheet.values[index]) &&
  [sheet.notes, sheet.covered, sheet.ruled_out].every(isNotes) &&
  LAYOUTS.includes(sheet.layout) &&
  typeof (sheet.written_rules ?? '') === 'string' &&
  typeof sheet.givens_known === 'boolean';

/** @param {any} state */
const isState = (state) =>
  isSheet(state?.sheet) &&
  typeof state.title === 'string' &&
  (state.level === null || typeof state.level === 'string') &&
  isRecordOf(state.colors, (color) => [1, 2, 3, 4].includes(color));

/**
 * The history with these states next, in place of what could have been redone.
 * @param {History} history
 * @param {State[]} added
 * @returns {History}
 */
export function extended({ states, at }, added) {
  const all = [...states.slice(0, at + 1), ...added].slice(-MOST_STATES);
  return { states: all, at: all.length - 1 };
}

/** @type {Store<History>} */
export const savedGame = new Store({
  name: 'game',
  initial: /** @type {History} */ ({ states: [], at: -1 }),
  isValid: (data) =>
    Array.isArray(data?.states) &&
    data.states.every(isState) &&
    Number.isInteger(data.at) &&
    (data.states.length === 0 ? data.at === -1 : data.at in data.states),
  // Room is left for the game in hand.
  merge: (own, { states, at }) => extended(own, states.slice(0, at + 1).slice(1 - MOST_STATES)),
});
