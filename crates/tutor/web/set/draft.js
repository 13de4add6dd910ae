// The puzzle that is being set. It is stored with its history, so that Undo outlasts a reload.

import { cellsWithin, indexOf } from '../board/cells.js';
import { ask } from '../engine/client.js';
import { standing } from '../play/game.js';
import { isRules } from '../storage/history.js';
import { Store } from '../storage/store.js';

/** The givens have 81 cells, whatever the size. @typedef {{ givens: string, rules: Protocol.Rules & { clues: Protocol.Clue[] } }} Sketch */
/** @typedef {{ title: string, sketches: Sketch[], at: number, showsCandidates: boolean }} Work */

const MOST_UNDOS = 100;

/**
 * @param {number} size
 * @returns {Sketch}
 */
export const blank = (size) => ({ givens: '.'.repeat(81), rules: { size, clues: [] } });

/** @type {Store<Work>} */
export const work = new Store({
  name: 'setting',
  version: 1,
  initial: /** @type {Work} */ ({ title: '', sketches: [blank(9)], at: 0, showsCandidates: true }),
  isValid: ({ title, sketches, at }) =>
    typeof title === 'string' &&
    Array.isArray(sketches) &&
    Boolean(sketches[at]) &&
    sketches.every((it) => /^[.1-9]{81}$/.test(it?.givens) && isRules(it.rules)),
});

export const sketch = () => work.value.sketches[work.value.at];

export const title = () => work.value.title.trim() || 'Your puzzle';

/**
 * A sketch as the engine sees it. It fails with the cause if a clue is impossible.
 * @param {Sketch} [of]
 */
export async function view({ givens, rules } = sketch()) {
  const line = cellsWithin(rules.size).map((cell) => givens[indexOf(cell)]);
  return standing(await ask('tutor.open', { position: { givens: line.join(''), layout: 'custom', rules } }));
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Changes wait their turn, so that none is lost.
 * @param {() => unknown} task
 */
function inTurn(task) {
  const done = queue.then(task);
  queue = done.catch(() => {});
  return done;
}

export const settle = () => inTurn(() => {});

/** @param {(sketch: Sketch) => Sketch} edit */
export function change(edit) {
  return inTurn(async () => {
    const next = edit(sketch());
    if (JSON.stringify(next) === JSON.stringify(sketch())) return;
    await view(next);
    const sketches = [...work.value.sketches.slice(0, work.value.at + 1).slice(-MOST_UNDOS), next];
    work.change({ sketches, at: sketches.length - 1 });
  });
}

/** @param {number} steps Back, if negative. */
export const travel = (steps) =>
  inTurn(() => work.value.at + steps in work.value.sketches && work.change({ at: work.value.at + steps }));
