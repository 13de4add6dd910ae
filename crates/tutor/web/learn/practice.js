// An exercise: the learner marks an answer, and the engine judges it.

import { ask } from '../engine/client.js';
import { button } from '../shell/controls.js';
import { fill, h } from '../shell/dom.js';
import { notFound } from '../shell/router.js';
import { explanation } from '../step/explanation.js';
import { recordAnswer } from '../storage/progress.js';
import { load, play, positionsOf } from './bank.js';
import { COURSE } from './course.js';
import { Marking } from './marking.js';
import { backLink } from './parts.js';

/** @import { Entry } from './course.js' */

/**
 * @param {Entry} lesson
 * @param {number} number Which exercise, from 1.
 * @param {AbortSignal} signal
 */
export async function practicePage(lesson, number, signal) {
  const { id, technique } = lesson;
  const exercises = (await positionsOf(id)).slice(1).filter(({ topic }) => !topic);
  if (!exercises[number - 1]) return notFound();
  const example = await load(technique, exercises[number - 1], signal);
  const onward =
    number < exercises.length ? [`${id}/practice/${number + 1}`, 'Next exercise'] : afterwards(lesson);
  const exercise = new Exercise(lesson, example, onward, signal);
  await exercise.marking.draw();
  const pages = exercises.map((_, index) => {
    const attributes = {
      'aria-label': `Exercise ${index + 1}`,
      'aria-current': index + 1 === number ? 'page' : null,
    };
    return h(
      'a',
      { class: 'button small', href: `#/learn/${id}/practice/${index + 1}`, ...attributes },
      index + 1,
    );
  });
  const header = h(
    'header',
    { class: 'learn-head' },
    backLink(`#/learn/${id}`, 'Back to the lesson'),
    h('h1', {}, `Practice: ${technique.name}`),
    h(
      'nav',
      { class: 'row exercises', 'aria-label': 'Exercises' },
      pages,
      h('span', { class: 'muted' }, `From ${example.name}`),
    ),
    h('p', {}, lesson.mark),
  );
  const content = h(
    'div',
    { class: 'learn practice' },
    header,
    exercise.marking.board.element,
    exercise.panel,
  );
  return { title: `Practice: ${technique.name}`, content };
}

/** @param {Entry} lesson */
function afterwards(lesson) {
  const next = COURSE[COURSE.indexOf(lesson) + 1];
  return next ? [next.id, 'Next lesson'] : ['', 'All lessons'];
}

class Exercise {
  #verdict = h('div', { class: 'judgement', role: 'status', tabindex: -1 });
  #work = h('div', { class: 'stack' });
  #outcome = h('div', { class: 'stack', hidden: true });
  panel = h('div', { class: 'card stack' }, this.#work, this.#verdict, this.#outcome);
  /** Counts changes and checks, so that only the latest verdict is shown and recorded. */
  #turn = 0;
  #lesson;
  #example;
  #onward;
  #signal;

  /**
   * @param {Entry} lesson
   * @param {import('./bank.js').Example} example
   * @param {string[]} onward Where to go afterwards, and the words for it.
   * @param {AbortSignal} signal
   */
  constructor(lesson, example, onward, signal) {
    this.#lesson = lesson;
    this.#example = example;
    this.#onward = onward;
    this.#signal = signal;
    this.marking = new Marking(example.position, () => (this.#turn += 1));
    const clear = () => {
      this.#turn += 1;
      fill(this.#verdict);
      return this.marking.clear();
    };
    const actions = [
      button('Check', () => this.#check(), { kind: 'primary', icon: 'check' }),
      button('Hint', () => this.#say('', 'Hint', [example.step.words.look]), { icon: 'bulb' }),
      button('Clear', clear, { kind: 'quiet' }),
      button('Show answer', () => this.#finish(example.step, '', 'One answer', []), { kind: 'quiet' }),
    ];
    fill(this.#work, this.marking.controls, h('div', { class: 'row' }, actions));
  }

  async #check() {
    const turn = ++this.#turn;
    const { cells, claims } = this.marking;
    const answer = {
      position: this.#example.position,
      technique: this.#lesson.id,
      pattern: [...cells],
      claims,
    };
    const { step, remarks } = await ask('tutor.judge', answer, this.#signal);
    if (turn !== this.#turn) return;
    recordAnswer(this.#lesson.id, Boolean(step));
    if (step) await this.#finish(step, 'good', 'Right', remarks);
    else this.#say('bad', 'Not yet', remarks);
  }

  /**
   * @param {string} tone
   * @param {string} heading
   * @param {string[]} remarks
   */
  #say(tone, heading, remarks) {
    const lines = remarks.map((remark) => h('p', {}, remark));
    fill(this.#verdict, h('div', { class: `callout ${tone}` }, h('strong', {}, heading), lines));
    this.#verdict.scrollIntoView({ block: 'nearest' });
  }

  /**
   * @param {Protocol.Step} step
   * @param {string} tone
   * @param {string} heading
   * @param {string[]} remarks
   */
  async #finish(step, tone, heading, remarks) {
    this.#turn += 1;
    const [address, words] = this.#onward;
    const actions = [
      h('a', { class: 'button primary', href: `#/learn/${address}` }, words),
      button('Play on from here', () => play({ ...this.#example, step }), { icon: 'play' }),
    ];
    const told = explanation(this.#example.position, step, this.marking.board);
    fill(this.#outcome, told, h('div', { class: 'row' }, actions)).hidden = false;
    this.#work.hidden = true;
    this.#say(tone, `${heading}: ${step.title}`, remarks);
    this.#verdict.focus({ preventScroll: true });
    await this.marking.close(step);
  }
}
