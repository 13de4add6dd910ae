// What several Learn pages share.

import { h } from '../shell/dom.js';
import { icon } from '../shell/icons.js';
import { keepPlace } from '../shell/router.js';
import { progressOf } from '../storage/progress.js';

/**
 * @param {string} href
 * @param {string} text
 */
export const backLink = (href, text) =>
  h('a', { class: 'learn-back', href, onclick: keepPlace }, icon('left'), h('span', {}, text));

/**
 * A lesson is done once one of its exercises is solved.
 * @param {{ id: string }} lesson
 */
export const isDone = ({ id }) => progressOf(id).right > 0;

/** @param {{ id: string }} lesson */
export function statusBadge(lesson) {
  if (isDone(lesson)) return h('span', { class: 'badge done' }, icon('check'), 'Done');
  return progressOf(lesson.id).read && h('span', { class: 'badge' }, 'Read');
}
