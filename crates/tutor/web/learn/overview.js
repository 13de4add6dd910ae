// All lessons in the suggested order, with the learner's progress.

import { levelBadge } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { progressOf } from '../storage/progress.js';
import { COURSE, UNITS } from './course.js';
import { lessonToRetry, nextLesson } from './next.js';
import { isDone, statusBadge } from './parts.js';
import { inline } from './prose.js';

/** @import { Entry, Unit } from './course.js' */

/** It is kept for when the learner comes back to the list. */
let sought = '';

export function overviewPage() {
  const none = h('p', { class: 'muted', role: 'status' });
  const units = h('div', { class: 'units' }, UNITS.map(unitSection));
  const search = h('input', {
    type: 'search',
    value: sought,
    placeholder: 'Find a technique',
    'aria-label': 'Find a technique',
  });
  function filter() {
    sought = search.value;
    const found = COURSE.filter((lesson) => matches(lesson, search.value)).map(({ id }) => id);
    for (const item of units.querySelectorAll('li')) item.hidden = !found.includes(item.dataset.lesson ?? '');
    none.textContent = found.length ? '' : 'No technique has that name.';
  }
  search.addEventListener('input', filter);
  filter();
  const intro = h(
    'div',
    { class: 'stack' },
    h('h1', {}, 'Learn Sudoku'),
    h(
      'p',
      { class: 'lead' },
      `${COURSE.length} lessons, from the first digit to the hardest puzzles. Each shows what to look for and why it works, and then lets you find it yourself.`,
    ),
    h(
      'div',
      { class: 'learn-find' },
      search,
      h('a', { class: 'button', href: '#/learn/glossary' }, 'Glossary'),
    ),
    h(
      'p',
      { class: 'muted' },
      inline(
        'There are also courses on [killers](last-cell), [jigsaws](law-of-leftovers) and [other rules](no-partner), and [a first one for children](first-gap).',
      ),
    ),
  );
  const content = h(
    'div',
    { class: 'learn' },
    h('header', { class: 'learn-hero' }, intro, progressCard()),
    none,
    units,
  );
  return { title: 'Learn', content };
}

/**
 * @param {Entry} lesson
 * @param {string} query
 */
function matches({ technique: { id, name, aliases } }, query) {
  const plain = (/** @type {string} */ text) => text.toLowerCase().replace(/[^a-z0-9]/g, '');
  return [id, name, ...aliases].some((text) => plain(text).includes(plain(query)));
}

function progressCard() {
  const done = COURSE.filter(isDone).length;
  const [next, missed] = [nextLesson(), lessonToRetry()];
  const verb = done > 0 || COURSE.some(({ id }) => progressOf(id).read) ? 'Next:' : 'Start with';
  return h(
    'div',
    { class: 'card stack' },
    h('strong', {}, `${done} of ${COURSE.length} lessons done`),
    h('progress', { max: COURSE.length, value: done, 'aria-label': 'Lessons done' }),
    h('p', { class: 'muted' }, 'A lesson is done when you solve one of its exercises.'),
    next && h('a', { class: 'button primary', href: `#/learn/${next.id}` }, `${verb} ${next.technique.name}`),
    missed &&
      h(
        'a',
        { class: 'button', href: `#/learn/${missed.id}/practice` },
        `Try again: ${missed.technique.name}`,
      ),
  );
}

/**
 * @param {Unit} unit
 * @param {number} index
 */
function unitSection(unit, index) {
  const lessons = COURSE.filter((lesson) => lesson.unit === unit);
  const header = h(
    'header',
    {},
    h(
      'p',
      { class: 'eyebrow' },
      `Part ${index + 1} · ${lessons.filter(isDone).length} of ${lessons.length} done`,
    ),
    h('h2', {}, unit.title),
    h('p', { class: 'muted' }, unit.intro),
  );
  return h('section', { class: 'unit' }, header, h('ol', {}, lessons.map(lessonCard)));
}

/** @param {Entry} lesson */
function lessonCard(lesson) {
  const [{ id }, { name, summary, level }] = [lesson, lesson.technique];
  const depth = lesson.topics && h('span', { class: 'badge deep' }, 'In depth');
  const badges = h('span', { class: 'row' }, levelBadge(level), depth, statusBadge(lesson));
  const parts = [h('strong', {}, name), h('span', { class: 'muted' }, summary), badges];
  return h('li', { 'data-lesson': id }, h('a', { class: 'card', href: `#/learn/${id}` }, parts));
}
