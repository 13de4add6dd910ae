// Version 1 kept one line of states for all puzzles. Each run of one puzzle becomes a game.

import { fingerprint, mergeGame } from './games.js';
import { changesBetween, isState } from './history.js';
import { Store } from './store.js';

/** @import { SavedGame } from './games.js' */

/** @typedef {import('./history.js').State & { title: string, level: string | null }} State */
/** @typedef {{ states: State[], at: number }} Line */

const NO_NOTES = ','.repeat(80);

/** @type {import('./store.js').Shape<Line | null>} */
export const LINE = {
  name: 'game',
  version: 1,
  initial: null,
  isValid: (data) =>
    Array.isArray(data?.states) &&
    data.states.every(isOldState) &&
    (data.states.length === 0 ? data.at === -1 : Number.isInteger(data.at) && data.at in data.states),
};

/** @param {any} state */
function isOldState(state) {
  return (
    typeof state?.title === 'string' &&
    typeof (state.level ?? '') === 'string' &&
    state.sheet &&
    isState(upgraded(state))
  );
}

export function migrate() {
  const store = new Store(LINE);
  // The old value goes only once all of it is stored anew.
  if (store.value && gamesOf(store.value).map(mergeGame).every(Boolean)) store.remove();
}

/**
 * Where the givens are known, `ruled_out` held the removals of hints.
 * @param {State} state
 * @returns {State}
 */
function upgraded({ sheet, ...rest }) {
  const removals = sheet.givens_known
    ? { struck: sheet.ruled_out, ruled_out: NO_NOTES }
    : { struck: NO_NOTES };
  return { ...rest, sheet: { ...sheet, ...removals, crossed: NO_NOTES } };
}

/**
 * @param {Line} line
 * @returns {SavedGame[]}
 */
export function gamesOf(line) {
  const states = line.states.map(upgraded);
  /** @param {State} state */
  const puzzleOf = ({ title, sheet }) =>
    JSON.stringify([
      title,
      sheet.layout,
      sheet.givens,
      sheet.givens_known,
      sheet.ruled_out,
      sheet.written_rules,
    ]);
  const starts = [...states.keys()].filter(
    (at) => at === 0 || puzzleOf(states[at - 1]) !== puzzleOf(states[at]),
  );
  return starts.map((first, number) => {
    const run = states.slice(first, starts[number + 1]);
    const [{ title, level, sheet, colors }, ...later] = run;
    const isInHand = line.at - first in run;
    const at = isInHand ? line.at - first : later.length;
    return {
      id: `v1-${fingerprint(run)}`,
      title,
      level,
      played: Date.now() - (isInHand ? 0 : 1000 * (starts.length - number)),
      seconds: 0,
      solved: false,
      start: { sheet, colors },
      moves: later.map((state, from) => ({ from, seconds: 0, ...changesBetween(run[from], state) })),
      at,
      tip: later.length,
    };
  });
}
