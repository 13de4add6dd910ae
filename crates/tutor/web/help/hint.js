// Hints, in four depths.

import { ask } from '../engine/client.js';
import { game } from '../play/game.js';
import { openNewDialog } from '../play/new-dialog.js';
import { button } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { icon } from '../shell/icons.js';
import { announce } from '../shell/notices.js';
import { withCellNames } from '../step/cell-names.js';
import { lookOnly, patternOnly } from '../step/views.js';
import { chosenTechniques } from './desk.js';
import { goBackButton, showMistakes } from './mistakes.js';
import { impasse } from './outcomes.js';
import { applyButton, stepHeading, techniqueOf, wholeStep } from './step-card.js';
import { techniquesButton } from './techniques-dialog.js';

/** @import { Desk } from './desk.js' */

const DEPTHS = ['Name', 'Where', 'Pattern', 'Result'];
const PROMPTS = ['Where is it?', 'Show the pattern', 'Show the result'];
const [WHERE, RESULT] = [1, 3];
/** From `WHERE` on, what each depth draws. @type {((view: Protocol.View) => Partial<Protocol.View>)[]} */
const VIEWS = [lookOnly, patternOnly, (view) => view];

/**
 * @param {Desk} desk
 * @param {import('../play/open.js').Handover} [handover] A lesson's step, to show at once.
 * @returns {import('./panel.js').Tab}
 */
export function hints(desk, handover) {
  /** @type {(import('../play/open.js').Handover & { depth: number }) | undefined} */
  let shown;

  function find() {
    return desk.search('Looking for the best step…', async (signal) => {
      const options = { ...chosenTechniques(), easier: true };
      const { status, position, step, mistakes, defect } = await ask(
        'hint',
        { position: game.now.position, options },
        signal,
      );
      if (step) await reveal(position, step, 0);
      else if (mistakes.length) showMistakes(desk, mistakes);
      else {
        // Where the candidates are the puzzle, a mistake shows only as the lack of a solution.
        const mayHaveErred =
          status === 'no-solution' && !game.now.sheet.givens_known && game.earlierSheets().length > 0;
        desk.show(impasse(status, defect), mayHaveErred ? goBackButton(desk) : techniquesButton());
      }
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
    const restart = handover && button('Play this puzzle from the start', () => game.edit('restart'));
    const words = depth < RESULT ? partOf(desk, step, depth) : wholeStep(desk, position, step);
    const apply = applyButton('Apply hint', [step], more ? '' : 'primary');
    desk.show([depthBar(depth, go, desk.reset), ...words], [more, apply, restart]);
    announce([step.title, step.words.look, step.words.pattern, step.explanation][depth]);
    // A player without notes is not shown a full set for the sake of a single.
    const candidates = (depth > WHERE && !step.view.bare) || /\d/.test(game.now.sheet.notes);
    if (depth < WHERE) desk.stage.showSheet();
    else await desk.stage.show(position, VIEWS[depth - WHERE](step.view), candidates);
  }

  /** The hint stays while the player makes its removals by hand, one at a time. */
  function survives() {
    const left = shown && withoutMade(shown.position, shown.step, game.now.position);
    if (shown && left) reveal(game.now.position, left, shown.depth);
    return Boolean(left);
  }

  if (handover) reveal(handover.position, handover.step, RESULT);
  else if (game.now.solved) showSolved(desk);
  else
    desk.show(welcome(), [button('Get a hint', find, { kind: 'primary', icon: 'bulb' }), techniquesButton()]);
  return {
    survives,
    advance: () =>
      shown
        ? reveal(shown.position, shown.step, Math.min(shown.depth + 1, RESULT))
        : game.now.solved || find(),
  };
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
    h('p', { class: index < depth ? 'muted' : null }, withCellNames(text, stage.board)),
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
  /** @param {Protocol.Candidate} candidate */
  const place = ({ cell, digit }) => (Number(cell[1]) - 1) * 81 + (Number(cell[3]) - 1) * 9 + digit - 1;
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

/** @param {Desk} desk */
function showSolved(desk) {
  const words = [
    h('h2', {}, 'Solved'),
    h('p', { class: 'muted' }, 'Every digit is in its place. Well done.'),
  ];
  desk.show(
    h('div', { class: 'solved', role: 'status' }, icon('check'), words),
    button('Play another', openNewDialog, { kind: 'primary' }),
  );
}
