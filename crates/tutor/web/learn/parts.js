// What several Learn pages share.

import { h } from '../shell/dom.js';
import { icon } from '../shell/icons.js';
import { keepPlace } from '../shell/router.js';
import { explanation } from '../step/explanation.js';
import { progressOf } from '../storage/progress.js';
import { paragraphs } from './prose.js';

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

/**
 * A step in words. Children get their lesson's own, with no names of cells and no notation.
 * @param {import('./course.js').Entry} lesson
 * @param {Pick<Protocol.Example, 'position' | 'step'>} example
 * @param {import('../board/board.js').Board} board
 */
export function told({ forChildren, why }, { position, step }, board) {
  if (!forChildren) return explanation(position, step, board);
  const result = h('p', { class: 'result' }, `So the marked cell is ${step.placements[0].digit}.`);
  return h('div', { class: 'explanation' }, paragraphs(why), result);
}
