// Goes through the game so far: mistakes, leaps and the longest stall, and what to learn from them.

import { ask } from '../engine/client.js';
import { setup } from '../engine/setup.js';
import { game } from '../play/game.js';
import { makePuzzle, randomSeeds } from '../play/make.js';
import { openPuzzle } from '../play/open.js';
import { button, namedFigure } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { icon } from '../shell/icons.js';
import { isCancellation } from '../shell/notices.js';
import { clockTime, count } from '../shell/words.js';
import { changed } from '../storage/history.js';
import { returnTo, visitable } from './browser.js';
import { wholeStep } from './step-card.js';

/** @import { Desk } from './desk.js' */

/** @type {Record<Protocol.Moment['kind'], (cell: string, digit: number, moment: Protocol.Moment) => string[]>} */
const WORDS = {
  'wrong-digit': (cell, digit) => ['Mistake', `You wrote ${digit} in ${cell}, which is wrong.`],
  'wrong-strike': (cell, digit) => ['Mistake', `You ruled out ${digit} in ${cell}, where it belongs.`],
  leap: (cell, digit) => [
    'Leap',
    `${digit} in ${cell} is right, but no step showed it yet: a guess, or several steps in your head.`,
  ],
  stall: (_cell, _digit, { waited }) => ['Longest stall', `Nothing was found for ${clockTime(waited)}.`],
};

/** @param {Desk} desk */
export function open(desk) {
  desk.search('Going through your moves…', async (signal) => {
    const moves = playedMoves();
    if (moves.length === 1)
      return desk.show(h('p', {}, 'There is nothing to review yet. Write a digit first.'));
    const review = await ask('tutor.review', { moves }, signal);
    const hinted = moves.filter(({ hint }) => hint).length;
    const back = () => {
      desk.stage.release();
      desk.show(body, actions);
      returnTo(list);
    };
    const list = h(
      'ol',
      { class: 'choices moments' },
      review.moments.map((it) => line(it, () => show(desk, it, back))),
    );
    const { advice, actions } = nextLesson(desk, review);
    const body = [figures(review, hinted), h('p', { role: 'status' }, summary(review, hinted)), list, advice];
    return back();
  });
}

/** The moves that wrote or struck something, and one more that stands for the present. */
function playedMoves() {
  const { start, moves } = game.saved;
  const states = [start];
  for (const move of moves) states.push(changed(states[move.from], [move]));
  const played = moves.flatMap(({ from, seconds, hint, values, struck }, index) =>
    values || struck ? [{ before: states[from].sheet, after: states[index + 1].sheet, seconds, hint }] : [],
  );
  return [
    ...played,
    { before: game.now.sheet, after: game.now.sheet, seconds: game.seconds, hint: undefined },
  ];
}

/**
 * @param {Protocol.Review} review
 * @param {number} hinted
 */
function figures({ minutes }, hinted) {
  return h('dl', { class: 'rating' }, [
    namedFigure(
      game.now.solved ? 'Your time' : 'Time so far',
      game.seconds ? clockTime(game.seconds) : 'Not timed',
    ),
    namedFigure('Predicted', minutes ? `${Math.round(minutes)} min` : 'Unknown'),
    namedFigure('Hints', hinted),
  ]);
}

/**
 * @param {Protocol.Review} review
 * @param {number} hinted
 */
function summary({ moments, minutes }, hinted) {
  const [mistakes, leaps] = ['wrong', 'leap'].map(
    (kind) => moments.filter((it) => it.kind.startsWith(kind)).length,
  );
  const found = `${mistakes ? count(mistakes, 'mistake') : 'No mistakes'}, and ${leaps ? count(leaps, 'leap') : 'no leaps'}.`;
  const { sheet } = game.saved.start;
  // The prediction is for the whole puzzle, without help.
  if (hinted || !minutes || !game.seconds || !game.now.solved || sheet.values !== sheet.givens) return found;
  const share = game.seconds / 60 / minutes;
  return `${found} You were ${share < 0.8 ? 'faster than' : share > 1.25 ? 'slower than' : 'about as fast as'} a regular player.`;
}

/** @param {Protocol.Moment} moment */
const wordsFor = (moment) =>
  WORDS[moment.kind](moment.candidate?.cell ?? '', moment.candidate?.digit ?? 0, moment);

/**
 * @param {Protocol.Moment} moment
 * @param {() => unknown} onclick
 */
function line(moment, onclick) {
  const [name, text] = wordsFor(moment);
  const time = game.seconds > 0 && h('span', { class: 'muted' }, `at ${clockTime(moment.seconds)}`);
  const parts = [
    h('strong', { class: moment.kind }, name),
    time,
    icon('right'),
    h('span', { class: 'whole' }, text),
  ];
  return h('li', {}, visitable(onclick, parts));
}

/**
 * The board as it was, and then the step that was there.
 * @param {Desk} desk
 * @param {Protocol.Moment} moment
 * @param {() => unknown} back
 */
function show(desk, moment, back) {
  const { candidate, position, step: hurdle, kind } = moment;
  const [name, text] = wordsFor(moment);
  desk.stage.lock();
  const head = [h('h2', {}, name), h('p', { class: 'said' }, text)];
  const leave = button('Back to the review', back, { icon: 'left' });
  /** @param {[Protocol.Position, Protocol.Step]} found */
  function showStep([before, step]) {
    const lead = h('p', { class: 'verdict' }, `${text} This step was there:`);
    desk.show([lead, ...wholeStep(desk, before, step)], leave);
    return desk.stage.show(before, step.view);
  }
  if (!candidate && hurdle) return showStep(hurdle);
  desk.show(head, [leave, hurdle && button('What was there?', () => showStep(hurdle), { kind: 'primary' })]);
  const role = kind === 'wrong-digit' ? 'elimination' : 'placement';
  const legend = [
    {
      role,
      text: { 'wrong-digit': 'your wrong digit', leap: 'your digit' }[String(kind)] ?? 'the right digit',
    },
  ];
  const view = /** @type {Partial<Protocol.View>} */ ({
    candidates: candidate ? [{ ...candidate, role }] : [],
    legend,
  });
  return desk.stage.show(position, view);
}

/**
 * @param {Desk} desk
 * @param {Protocol.Review} review
 */
function nextLesson(desk, { lesson, hardest }) {
  const technique = setup.techniques.find(({ id }) => id === (lesson ?? hardest));
  if (!technique) return {};
  const lead = lesson
    ? 'The lesson that would have helped most is'
    : 'Nothing held you up. The hardest step here is';
  const advice = h(
    'p',
    { class: 'callout' },
    `${lead} `,
    h('strong', {}, technique.name),
    `. ${technique.summary}`,
  );
  const actions = [
    h('a', { class: 'button primary', href: `#/learn/${technique.id}` }, `Learn ${technique.name}`),
    button('Play a puzzle for it', () =>
      desk.search('Making a puzzle…', (signal) => playFor(technique, signal)),
    ),
  ];
  return { advice, actions };
}

/**
 * A new puzzle that needs the technique. For one that is too rare, the lessons have some.
 * @param {Protocol.Technique} technique
 * @param {AbortSignal} signal
 */
async function playFor({ id, name }, signal) {
  const fromLesson = async (/** @type {unknown} */ error) => {
    if (isCancellation(error)) throw error;
    const [seed] = randomSeeds();
    return { seed, position: await (await import('../learn/bank.js')).puzzleFor(id, seed) };
  };
  const { position, seed } = await makePuzzle({ needs: id }, randomSeeds(1), signal).catch(fromLesson);
  await openPuzzle({ position, title: `${name}, puzzle ${seed}` });
}
