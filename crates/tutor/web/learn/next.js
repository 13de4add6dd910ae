// What to do next, given what the learner has done.

import { progressOf } from '../storage/progress.js';
import { COURSE } from './course.js';
import { isDone } from './parts.js';

/** @import { Entry } from './course.js' */

/**
 * An exercise that was missed comes back after one that went well. Otherwise a new one is next.
 * @param {Entry} lesson
 * @param {number} [current]
 */
export function nextExercise({ id }, current = 0) {
  const { solved, missed } = progressOf(id);
  if (missed.length > 0 && !missed.includes(current)) return { number: missed[0], isAgain: true };
  let number = 1;
  while (number === current || solved.includes(number) || missed.includes(number)) number += 1;
  return { number, isAgain: false };
}

/**
 * The first lesson that is not done after this one, by default the one last practiced.
 * @param {Entry} [after]
 */
export function nextLesson(after = byPractice().findLast(isDone)) {
  const from = after ? COURSE.indexOf(after) + 1 : 0;
  return [...COURSE.slice(from), ...COURSE.slice(0, from)].find(
    (lesson) => !isDone(lesson) && lesson !== after,
  );
}

/** The lesson whose missed exercise has waited longest. */
export const lessonToRetry = () => byPractice().find(({ id }) => progressOf(id).missed.length > 0);

const byPractice = () => COURSE.toSorted((a, b) => progressOf(a.id).practiced - progressOf(b.id).practiced);
