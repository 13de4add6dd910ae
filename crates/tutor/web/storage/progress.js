// What the learner has done, for each technique.

import { isCount, isRecordOf, Store } from './store.js';

/**
 * @typedef {object} Progress
 * @property {boolean} read Whether the lesson was opened.
 * @property {number} right Practice answers that were accepted.
 * @property {number} wrong Practice answers that were not.
 * @property {number[]} solved The numbers of the exercises that were solved.
 * @property {number[]} missed Those that went wrong when they were last tried, the earliest first.
 * @property {number} practiced When it last was, in milliseconds since 1970.
 */

/** @type {Progress} */
const NONE = { read: false, right: 0, wrong: 0, solved: [], missed: [], practiced: 0 };

/** @param {any} list */
const isNumbers = (list) => Array.isArray(list) && list.every(isCount);

/** @type {Store<Record<string, Progress>>} */
export const progress = new Store({
  name: 'progress',
  version: 2,
  initial: /** @type {Record<string, Progress>} */ ({}),
  isValid: (data) =>
    isRecordOf(
      data,
      (it) =>
        typeof it?.read === 'boolean' &&
        [it.right, it.wrong, it.practiced].every(isCount) &&
        [it.solved, it.missed].every(isNumbers),
    ),
  upgrade: (data) =>
    Object.fromEntries(
      Object.entries(data).map(([id, it]) => [id, { solved: [], missed: [], practiced: 0, ...it }]),
    ),
});

/**
 * @param {string} technique
 * @returns {Progress}
 */
export const progressOf = (technique) => ({ ...NONE, ...progress.value[technique] });

/**
 * @param {string} technique
 * @param {(before: Progress) => Partial<Progress>} change
 */
function update(technique, change) {
  const before = { ...NONE, ...progress.refresh()[technique] };
  progress.change({ [technique]: { ...before, ...change(before) } });
}

/** @type {(...lists: number[][]) => number[]} */
const union = (...lists) => [...new Set(lists.flat())];

/** @param {string} technique */
export const markRead = (technique) => update(technique, () => ({ read: true }));

/**
 * @param {string} technique
 * @param {number} exercise
 * @param {'right' | 'wrong' | 'shown'} outcome
 * @param {boolean} isFirstTry Only a right one settles an exercise that was missed.
 */
export function recordAnswer(technique, exercise, outcome, isFirstTry) {
  const isRight = outcome === 'right';
  update(technique, ({ right, wrong, solved, missed }) => ({
    right: right + Number(isRight),
    wrong: wrong + Number(outcome === 'wrong'),
    solved: union(solved, isRight ? [exercise] : []),
    missed: [...missed.filter((it) => it !== exercise), ...(isRight && isFirstTry ? [] : [exercise])],
    practiced: Date.now(),
  }));
}

/** @param {Record<string, Progress>} imported */
export function mergeProgress(imported) {
  for (const [technique, theirs] of Object.entries(imported)) {
    update(technique, (own) => ({
      ...(theirs.practiced > own.practiced ? theirs : own),
      read: own.read || theirs.read,
      right: Math.max(own.right, theirs.right),
      wrong: Math.max(own.wrong, theirs.wrong),
      solved: union(own.solved, theirs.solved),
    }));
  }
}
