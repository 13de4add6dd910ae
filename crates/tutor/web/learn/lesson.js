// One lesson.

import { Board } from '../board/board.js';
import { button, levelBadge } from '../shell/controls.js';
import { fill, h } from '../shell/dom.js';
import { icon } from '../shell/icons.js';
import { isCancellation, showFailure } from '../shell/notices.js';
import { capital } from '../shell/words.js';
import { markRead } from '../storage/progress.js';
import { load, play, positionsOf, puzzleName } from './bank.js';
import { COURSE } from './course.js';
import { figure } from './diagram.js';
import { backLink, statusBadge, told } from './parts.js';
import { inline, paragraphs } from './prose.js';

/** @import { Stored } from './bank.js' */
/** @import { Entry, Topic } from './course.js' */

/**
 * @param {Entry} lesson
 * @param {AbortSignal} signal
 */
export async function lessonPage(lesson, signal) {
  const positions = await positionsOf(lesson.id);
  const topics = (lesson.topics ?? []).map((topic) => {
    const stored = positions.find((it) => topic.example && it.topic === topic.example);
    return topicSection(topic, stored && tryButton(lesson, stored, signal, ''));
  });
  const sections = await Promise.all([basics(lesson), ...topics]);
  const real = h('section', { class: 'spread real' });
  const content = h(
    'article',
    { class: 'learn' },
    header(lesson),
    sections,
    real,
    practiceCard(lesson),
    neighbors(lesson),
  );
  const onShown = () => {
    markRead(lesson.id);
    // The search for a hard step must not hold up the text.
    return showExample(real, lesson, positions[0], signal).catch(
      (error) => isCancellation(error) || showFailure(error),
    );
  };
  return { title: lesson.technique.name, content, onShown };
}

/** @param {Entry} lesson */
function header(lesson) {
  const { name, level, aliases, summary } = lesson.technique;
  return h(
    'header',
    { class: 'learn-head' },
    backLink('#/learn', 'All lessons'),
    h('div', { class: 'row' }, h('h1', {}, name), levelBadge(level), statusBadge(lesson)),
    h('p', { class: 'lead' }, summary),
    aliases.length > 0 && h('p', { class: 'muted' }, `Other names and forms: ${aliases.join(', ')}.`),
  );
}

/** @param {Entry} lesson */
async function basics({ look, why, search, care, diagram, forChildren }) {
  const rest = h(
    'div',
    { class: 'prose' },
    h('h2', {}, 'Why it works'),
    paragraphs(why),
    h('h2', {}, 'The search, step by step'),
    h(
      'ol',
      { class: 'search' },
      search.map((step) => h('li', {}, inline(step))),
    ),
    care && h('p', { class: 'callout' }, h('strong', {}, 'Keep in mind. '), inline(care)),
  );
  const first = h('div', { class: 'prose' }, h('h2', {}, 'What to look for'), paragraphs(look));
  return h('section', { class: 'spread' }, first, diagram && (await figure(diagram, !forChildren)), rest);
}

/**
 * @param {Topic} topic
 * @param {Node} [action]
 */
async function topicSection({ title, text, diagram }, action) {
  const prose = h('div', { class: 'prose' }, h('h2', {}, title), paragraphs(text), action);
  return h('section', { class: 'spread' }, prose, await figure(diagram));
}

/**
 * @param {Entry} lesson
 * @param {Stored} stored
 * @param {AbortSignal} signal
 * @param {string} kind
 */
function tryButton({ technique }, stored, signal, kind) {
  const open = async () => play(await load(technique, stored, signal));
  const action = button('Try it on a real puzzle', open, { kind, icon: 'play' });
  return h('div', { class: 'row' }, action, h('span', { class: 'muted' }, capital(puzzleName(stored))));
}

/**
 * @param {HTMLElement} section
 * @param {Entry} lesson
 * @param {Stored} stored
 * @param {AbortSignal} signal
 */
async function showExample(section, lesson, stored, signal) {
  const { position, step } = await load(lesson.technique, stored, signal);
  const board = new Board({ label: 'Example', legend: !lesson.forChildren });
  await board.show(position, step.view);
  fill(
    section,
    h('div', { class: 'prose' }, h('h2', {}, 'In a real puzzle')),
    h('figure', {}, board.element),
    h(
      'div',
      { class: 'prose' },
      told(lesson, { position, step }, board),
      tryButton(lesson, stored, signal, 'primary'),
    ),
  );
}

/** @param {Entry} lesson */
function practiceCard({ id, forChildren }) {
  return h(
    'section',
    { class: 'card invitation' },
    h(
      'div',
      {},
      h('h2', {}, 'Now find one yourself'),
      h(
        'p',
        { class: 'muted' },
        forChildren
          ? 'Find a cell, and say its number.'
          : 'Mark the pattern and what follows. Any valid one counts.',
      ),
    ),
    h('a', { class: 'button primary', href: `#/learn/${id}/practice` }, icon('pencil'), 'Practice'),
  );
}

/** @param {Entry} lesson */
function neighbors(lesson) {
  const course = COURSE.filter((it) => !it.forChildren === !lesson.forChildren);
  const index = course.indexOf(lesson);
  /**
   * @param {Entry | undefined} other
   * @param {string} side
   */
  const link = (other, side) =>
    other &&
    h(
      'a',
      { class: side, href: `#/learn/${other.id}` },
      h('span', { class: 'muted' }, capital(side)),
      other.technique.name,
    );
  return h(
    'nav',
    { class: 'neighbors', 'aria-label': 'Lessons' },
    link(course[index - 1], 'previous'),
    link(course[index + 1], 'next'),
  );
}
