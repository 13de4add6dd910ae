// Hints, in four depths.

import { candidateLine, contents, indexOf, sizeOf } from '../board/cells.js';
import { geometryOf } from '../board/geometry.js';
import { ask } from '../engine/client.js';
import { game } from '../play/game.js';
import { openNewDialog } from '../play/header.js';
import { rulesInWords } from '../play/rules.js';
import { button } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { icon } from '../shell/icons.js';
import { announce } from '../shell/notices.js';
import { clockTime } from '../shell/words.js';
import { withCellNames } from '../step/cell-names.js';
import { lookOnly, patternOnly } from '../step/views.js';
import { chosenTechniques, techniquesButton } from './desk.js';
import { showMistakes } from './mistakes.js';
import { impasse } from './outcomes.js';
import { applyButton, stepHeading, techniqueOf, wholeStep } from './step-card.js';

/** @import { Desk } from './desk.js' */

const DEPTHS = ['Name', 'Where', 'Pattern', 'Result'];
const PROMPTS = ['Where is it?', 'Show the pattern', 'Show the result'];
const [WHERE, RESULT] = [1, 3];
/** From `WHERE` on, what each depth draws. @type {((view: Protocol.View) => Partial<Protocol.View>)[]} */
const VIEWS = [lookOnly, patternOnly, (view) => view];

/**
 * @param {Desk} desk
 * @param {{ isPutAway: boolean, review: () => unknown }} panel `isPutAway` if the player asked for this.
 * @returns {import('./panel.js').Tab}
 */
export function hints(desk, { isPutAway, review }) {
  /** @type {{ position: Protocol.Position, step: Protocol.Step, depth: number } | 'mistakes' | undefined} */
  let shown;
  const lesson = game.now.at === 0 ? game.saved.lesson : undefined;
  const restart = lesson && button('Play this puzzle from the start', () => game.edit('restart'));

  function find() {
    return desk.search('Looking for the best step…', async (signal) => {
      const request = { position: game.now.position, options: { ...chosenTechniques(), easier: true } };
      shown = showMistakes(desk) ? 'mistakes' : undefined;
      if (shown) return;
      const { status, position, step, defect } = await ask('hint', request, signal);
      game.hintSeen = step?.technique;
      if (step) await reveal(position, step, 0);
      else desk.show(impasse(status, defect), techniquesButton());
    });
  }

  /**
   * @param {Protocol.Position} position
   * @param {Protocol.Step} step
   * @param {number} depth
   */
  async function reveal(position, step, depth) {
    shown = { position, step, depth };
    const go = (/** @type {number} */ next) => reveal(position, step, next);
    const more = depth < RESULT && button(PROMPTS[depth], () => go(depth + 1), { kind: 'primary' });
    const words = depth < RESULT ? partOf(desk, step, depth) : wholeStep(desk, position, step);
    const apply = applyButton('Apply hint', [step], more ? '' : 'primary');
    // On a phone, a long result pushes the bar out of sight.
    const leave = !more && button('Not now', desk.reset, { kind: 'quiet' });
    desk.show([depthBar(depth, go, desk.reset), ...words], [more, apply, restart ?? leave]);
    desk.reveal(depth < RESULT ? '.said' : '.result');
    announce([step.title, step.words.look, step.words.pattern, step.explanation][depth]);
    await draw(desk, position, step, depth);
  }

  /** A hint stays while the player makes its removals by hand, and mistakes while they are mended. */
  function survives() {
    if (shown === 'mistakes') return showMistakes(desk);
    const left = shown && withoutMade(shown.position, shown.step, game.now.position);
    if (shown && left) reveal(game.now.position, left, shown.depth);
    return Boolean(left);
  }

  if (lesson && !isPutAway) {
    desk.search('Finding the lesson’s step…', async (signal) => {
      const { position, step } = await ask(
        'tutor.example',
        { position: game.now.position, ...lesson },
        signal,
      );
      await reveal(position, step, RESULT);
    });
  } else if (game.now.solved) showSolved(desk, review);
  else
    desk.show(
      welcome(),
      [button('Get a hint', find, { kind: 'primary', icon: 'bulb' }), restart ?? techniquesButton()],
      'keypad',
    );
  const deeper = () =>
    typeof shown === 'object'
      ? reveal(shown.position, shown.step, Math.min(shown.depth + 1, RESULT))
      : find();
  return { survives, advance: () => game.now.solved || deeper() };
}

/**
 * The player's own notes stay on the board until the pattern needs all the candidates.
 * @param {Desk} desk
 * @param {Protocol.Position} position
 * @param {Protocol.Step} step
 * @param {number} depth
 */
async function draw({ stage }, position, step, depth) {
  if (depth < WHERE) return stage.showSheet();
  const view = VIEWS[depth - WHERE](step.view);
  if (depth > WHERE && !step.view.bare) return stage.show(position, view, true);
  const cells = contents(game.now.sheet);
  const noted = candidateLine(sizeOf(position), (cell, digit) =>
    [cells[indexOf(cell)].value, ...cells[indexOf(cell)].candidates].includes(digit),
  );
  return stage.show({ ...position, candidates: noted }, view, /\d/.test(game.now.sheet.notes));
}

/**
 * @param {Desk} desk
 * @param {Protocol.Step} step
 * @param {number} depth
 */
function partOf({ stage }, step, depth) {
  const { summary } = techniqueOf(step);
  const said = [summary, step.words.look, step.words.pattern].slice(0, depth + 1);
  const lines = said.map((text, index) =>
    h('p', { class: index < depth ? 'muted' : 'said' }, withCellNames(text, stage.board)),
  );
  return [stepHeading(step), ...lines];
}

/**
 * @param {number} depth
 * @param {(depth: number) => unknown} go
 * @param {() => unknown} close
 */
function depthBar(depth, go, close) {
  const stops = DEPTHS.map((name, index) => {
    const state = { 'aria-current': index === depth ? 'step' : null, 'data-reached': index <= depth };
    return h('button', { type: 'button', onclick: () => go(index), ...state }, name);
  });
  const away = button('Put the hint away', close, { kind: 'quiet small icon-only', icon: 'close' });
  return h('div', { class: 'depths', role: 'group', 'aria-label': 'How much to give away' }, stops, away);
}

/**
 * The step without the removals made since, if some but not all were, and nothing else changed.
 * @param {Protocol.Position} before
 * @param {Protocol.Step} step
 * @param {Protocol.Position} now
 * @returns {Protocol.Step | undefined}
 */
function withoutMade(before, step, now) {
  const size = sizeOf(before);
  /** @param {Protocol.Candidate} candidate */
  const place = ({ cell, digit }) => ((Number(cell[1]) - 1) * size + Number(cell[3]) - 1) * size + digit - 1;
  /** @param {Protocol.Candidate} candidate */
  const remains = (candidate) => now.candidates[place(candidate)] !== '.';
  const made = step.eliminations.filter((it) => !remains(it)).map(place);
  const expected = [...before.candidates].map((mark, index) => (made.includes(index) ? '.' : mark)).join('');
  if (!made.length || made.length === step.eliminations.length) return undefined;
  if (expected !== now.candidates || before.values !== now.values) return undefined;
  const view = { ...step.view, candidates: step.view.candidates.filter((it) => !made.includes(place(it))) };
  return { ...step, view, eliminations: step.eliminations.filter(remains) };
}

function welcome() {
  if (game.now.sheet.rules) return [h('h2', {}, geometryOf(game.now.sheet).title), ...rulesInWords()];
  const promises = [
    'Which technique to use',
    'The part of the grid to search',
    'The pattern, drawn on the board',
    'What follows from it, and why',
  ];
  const ladder = DEPTHS.map((name, index) => h('li', {}, h('strong', {}, name), promises[index]));
  return [
    h('h2', { class: 'roomy' }, 'Stuck?'),
    h(
      'p',
      { class: 'muted' },
      'A hint checks your work first. Then it gives away only as much as you ask for.',
    ),
    h('ol', { class: 'ladder roomy' }, ladder),
  ];
}

/**
 * @param {Desk} desk
 * @param {() => unknown} review
 */
function showSolved(desk, review) {
  const time = game.seconds > 0 ? ` in ${clockTime(game.seconds)}` : '';
  const words = [
    h('h2', {}, 'Solved'),
    h('p', { class: 'muted' }, `Every digit found its place${time}. Well done.`),
  ];
  desk.show(h('div', { class: 'solved', role: 'status' }, icon('check'), words), [
    button('Review this game', review, { kind: 'primary' }),
    button('Play another', openNewDialog),
  ]);
}
