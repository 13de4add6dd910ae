// What the learner has done, for each technique.

import { isRecordOf, Store } from './store.js';

/**
 * @typedef {object} Progress
 * @property {boolean} read Whether the lesson was opened.
 * @property {number} right Practice answers that were accepted.
 * @property {number} wrong Practice answers that were not.
 */

/** @type {Progress} */
const NONE = { read: false, right: 0, wrong: 0 };

/** @param {any} value */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

/** @type {Store<Record<string, Progress>>} */
export const progress = new Store({
  name: 'progress',
  initial: /** @type {Record<string, Progress>} */ ({}),
  isValid: (data) =>
    isRecordOf(data, (it) => typeof it?.read === 'boolean' && isCount(it.right) && isCount(it.wrong)),
  merge(own, imported) {
    const merged = Object.entries(imported).map(([id, theirs]) => {
      const { read, right, wrong } = { ...NONE, ...own[id] };
      const counts = { right: Math.max(right, theirs.right), wrong: Math.max(wrong, theirs.wrong) };
      return [id, { read: read || theirs.read, ...counts }];
    });
    return { ...own, ...Object.fromEntries(merged) };
  },
});

/**
 * @param {string} technique
 * @returns {Progress}
 */
export const progressOf = (technique) => ({ ...NONE, ...progress.value[technique] });

/** @param {string} technique */
export function markRead(technique) {
  progress.change({ [technique]: { ...progressOf(technique), read: true } });
}

/**
 * @param {string} technique
 * @param {boolean} isRight
 */
export function recordAnswer(technique, isRight) {
  const before = progressOf(technique);
  const field = isRight ? 'right' : 'wrong';
  progress.change({ [technique]: { ...before, [field]: before[field] + 1 } });
}
