// An exercise: the learner marks an answer, and the engine judges it.

import { ask } from '../engine/client.js';
import { button } from '../shell/controls.js';
import { fill, h } from '../shell/dom.js';
import { icon } from '../shell/icons.js';
import { notFound } from '../shell/router.js';
import { progressOf, recordAnswer } from '../storage/progress.js';
import { loadExercise, play } from './bank.js';
import { Marking } from './marking.js';
import { nextExercise, nextLesson } from './next.js';
import { backLink, told } from './parts.js';
import { Writing } from './writing.js';

/** @import { Entry } from './course.js' */

/** After so many are solved, the next lesson is the better way on. */
const ENOUGH = 4;
const EXERCISES_LISTED = 7;

/**
 * @param {Entry} lesson
 * @param {string | undefined} wanted Which exercise, from 1. By default, the one that is next.
 * @param {AbortSignal} signal
 */
export async function practicePage(lesson, wanted, signal) {
  if (wanted && !/^[1-9]\d{0,5}$/.test(wanted)) return notFound();
  const number = wanted ? Number(wanted) : nextExercise(lesson).number;
  // Back and a reload must not lead to another one.
  history.replaceState(history.state, '', addressOf(lesson, number));
  const title = `Practice: ${lesson.technique.name}`;
  const { marking, panel } = new Exercise(lesson, number, await loadExercise(lesson, number, signal), signal);
  const header = h(
    'header',
    { class: 'play-header' },
    backLink(`#/learn/${lesson.id}`, 'Back to the lesson'),
    h('div', { class: 'play-name' }, h('h1', {}, title)),
  );
  const table = h('div', { class: 'play-board' }, marking.board.element);
  return { title, content: h('div', { class: 'play practice' }, header, table, marking.keypad, panel) };
}

/** @type {(lesson: Entry, number: number) => string} */
const addressOf = ({ id }, number) => `#/learn/${id}/practice/${number}`;

/**
 * The exercises round this one, with a tick on those that are solved.
 * @param {Entry} lesson
 * @param {number} current
 */
function exerciseList(lesson, current) {
  const { solved, missed } = progressOf(lesson.id);
  const last = Math.min(
    Math.max(ENOUGH, current, ...solved, ...missed) + 1,
    Math.max(current + 3, EXERCISES_LISTED),
  );
  const numbers = Array.from(
    { length: Math.min(last, EXERCISES_LISTED) },
    (_, back) => last - back,
  ).reverse();
  const links = numbers.map((number) => {
    const isSolved = solved.includes(number);
    const attributes = {
      class: `button small${isSolved ? ' ticked' : ''}`,
      href: addressOf(lesson, number),
      'aria-label': `Exercise ${number}${isSolved ? ', solved' : ''}`,
      'aria-current': number === current ? 'page' : null,
    };
    return h('a', attributes, number, isSolved && icon('check'));
  });
  return h('nav', { class: 'row exercises', 'aria-label': 'Exercises' }, 'Exercise', links);
}

/**
 * The way on, and a second one.
 * @param {Entry} lesson
 * @param {number} current
 */
function waysOn(lesson, current) {
  const [{ number, isAgain }, next] = [nextExercise(lesson, current), nextLesson(lesson)];
  const { solved, missed } = progressOf(lesson.id);
  const ways = [
    [addressOf(lesson, number), isAgain ? `Next: exercise ${number} again` : 'Next exercise'],
    next ? [`#/learn/${next.id}`, `Next lesson: ${next.technique.name}`] : ['#/learn', 'All lessons'],
  ];
  if (solved.length >= ENOUGH && missed.length === 0) ways.reverse();
  return ways.map(([href, words], index) =>
    h('a', { class: index ? 'button' : 'button primary', href }, words),
  );
}

class Exercise {
  #verdict = h('div', { class: 'judgement', role: 'status', tabindex: -1 });
  #rest = h('div', { class: 'stack' });
  #body = h(
    'div',
    { class: 'help-body', tabindex: 0, role: 'group', 'aria-label': 'Advice' },
    this.#verdict,
    this.#rest,
  );
  #actions = h('div', { class: 'help-actions' });
  panel = h('section', { class: 'help card' }, this.#body, this.#actions);
  /** Counts changes and checks, so that only the latest verdict is shown and recorded. */
  #turn = 0;
  #isFirstTry = true;
  #lesson;
  #number;
  #example;
  #signal;

  /**
   * @param {Entry} lesson
   * @param {number} number
   * @param {import('./bank.js').Example} example
   * @param {AbortSignal} signal
   */
  constructor(lesson, number, example, signal) {
    this.#lesson = lesson;
    this.#number = number;
    this.#example = example;
    this.#signal = signal;
    this.marking = new (lesson.forChildren ? Writing : Marking)(example.position, () => (this.#turn += 1));
    this.#begin();
  }

  #begin() {
    const { step, name } = this.#example;
    this.marking.clear();
    fill(this.#verdict);
    const source = h('p', { class: 'muted' }, `From ${name}.`);
    fill(
      this.#rest,
      h('p', {}, `${this.#lesson.mark} ${this.#howToConclude()}`),
      exerciseList(this.#lesson, this.#number),
      source,
    );
    const show = () => {
      this.#record('shown');
      return this.#finish(step, '', 'One answer', []);
    };
    fill(this.#actions, [
      button('Check', () => this.#check(), { kind: 'primary', icon: 'check' }),
      button('Hint', () => this.#say('', 'Hint', [step.words.look]), { icon: 'bulb' }),
      button('Clear', () => this.#begin(), { kind: 'quiet' }),
      button('Show answer', show, { kind: 'quiet' }),
    ]);
    this.#body.scrollTo(0, 0);
  }

  async #check() {
    const turn = ++this.#turn;
    const { pattern, claims } = this.marking;
    if (this.marking instanceof Writing && this.marking.objection) {
      this.#say('', 'Look again', [this.marking.objection]);
      return;
    }
    const answer = {
      position: this.#example.position,
      technique: this.#lesson.technique.id,
      pattern,
      claims,
    };
    const { outcome, step, remarks } = await ask('tutor.judge', answer, this.#signal);
    if (turn !== this.#turn) return;
    if (outcome !== 'unfinished') this.#record(outcome);
    if (step) await this.#finish(step, 'good', 'Right', remarks);
    else if (this.#lesson.forChildren) this.#say('bad', 'Not yet', [this.#lesson.care ?? '']);
    else if (outcome === 'wrong') this.#say('bad', 'Not yet', remarks);
    else this.#say('', 'Go on', claims.length ? remarks : [...remarks, this.#howToConclude()]);
  }

  #howToConclude() {
    const tool = this.#example.step.placements.length ? 'Place' : 'Remove';
    return this.#lesson.forChildren ? '' : `For a digit, switch from Pattern to ${tool}.`;
  }

  /** @param {'right' | 'wrong' | 'shown'} outcome */
  #record(outcome) {
    recordAnswer(this.#lesson.id, this.#number, outcome, this.#isFirstTry);
    this.#isFirstTry &&= outcome === 'right';
  }

  /**
   * @param {string} tone
   * @param {string} heading
   * @param {string[]} remarks
   */
  #say(tone, heading, remarks) {
    fill(
      this.#verdict,
      h('p', { class: `callout ${tone}` }, h('strong', {}, `${heading}. `), remarks.join(' ')),
    );
    this.#body.scrollTo(0, 0);
  }

  /**
   * @param {Protocol.Step} step
   * @param {string} tone
   * @param {string} heading
   * @param {string[]} remarks
   */
  async #finish(step, tone, heading, remarks) {
    this.#turn += 1;
    const [onward, other] = waysOn(this.#lesson, this.#number);
    const playOn = button('Play on from here', () => play({ ...this.#example, step }), { icon: 'play' });
    fill(
      this.#rest,
      told(this.#lesson, { ...this.#example, step }, this.marking.board),
      exerciseList(this.#lesson, this.#number),
      h('div', { class: 'row' }, other, playOn),
    );
    fill(
      this.#actions,
      onward,
      button('Try again', () => this.#begin(), { kind: 'quiet', icon: 'restart' }),
    );
    if (this.#lesson.forChildren) this.#say(tone, heading, []);
    else this.#say(tone, `${heading}: ${step.title}`, remarks);
    this.#verdict.focus({ preventScroll: true });
    await this.marking.close(step);
  }
}
