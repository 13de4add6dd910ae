// Pages through a list of steps, drawing each on the board.

import { ask } from '../engine/client.js';
import { game } from '../play/game.js';
import { button } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { announce } from '../shell/notices.js';
import { count } from '../shell/words.js';
import { conclusions, effects } from '../step/effects.js';
import { applyButton, wholeStep } from './step-card.js';

/**
 * @typedef {object} Listing
 * @property {Protocol.Position} position Where the steps start.
 * @property {Protocol.Step[]} steps
 * @property {boolean} isPath Whether each step follows the one before, or all start alike.
 * @property {{ label: string, go: () => unknown }} back
 * @property {HTMLElement} [lead] Stands above every step.
 */

/**
 * @param {import('./desk.js').Desk} desk
 * @param {Listing} listing
 * @param {number} index
 */
export async function browse(desk, listing, index) {
  const { steps, isPath, back, lead } = listing;
  const [step, earlier] = [steps[index], isPath ? steps.slice(0, index) : []];
  const position = await ask('apply', { position: listing.position, ...conclusions(earlier) }, desk.signal);
  /**
   * @param {string} label
   * @param {'left' | 'right'} icon
   * @param {number} to
   */
  const turn = (label, icon, to) =>
    button(label, () => browse(desk, listing, to), {
      kind: 'turn icon-only',
      icon,
      disabled: !(to in steps),
    });
  const pager = h(
    'div',
    { class: 'pager' },
    button(back.label, back.go, { kind: 'small quiet', icon: 'left' }),
    steps.length > 1 && h('span', { class: 'muted' }, `Step ${index + 1} of ${steps.length}`),
  );
  const turns =
    steps.length > 1 ? [turn('Previous step', 'left', index - 1), turn('Next step', 'right', index + 1)] : [];
  const apply =
    !game.now.solved &&
    applyButton(earlier.length ? 'Apply up to here' : 'Apply step', [...earlier, step], '');
  desk.show([pager, lead, ...wholeStep(desk, position, step)], [apply, ...turns]);
  if (index > 0 || !lead) desk.reveal('.explanation > p');
  announce(`${step.title}. ${step.words.result}`);
  await desk.stage.show(position, step.view);
}

/**
 * A line of a list, which opens its step.
 * @param {Protocol.Step} step
 * @param {() => unknown} onclick
 */
export function stepLine(step, onclick) {
  const name = h('span', { class: `level level-${step.level}` }, step.title);
  const result = h('span', { class: 'muted' }, effects(step).join(' '));
  return h('li', {}, visitable(onclick, [name, step.opens && achievement(step.opens), result]));
}

/**
 * The button of a line, which `returnTo` finds again.
 * @param {() => unknown} onclick
 * @param {import('../shell/dom.js').Leaf[]} content
 */
export function visitable(onclick, content) {
  const line = h('button', { type: 'button' }, content);
  line.addEventListener('click', () => {
    line.closest('.help-body')?.querySelector('[data-visited]')?.removeAttribute('data-visited');
    line.toggleAttribute('data-visited', true);
    onclick();
  });
  return line;
}

/**
 * Brings back the place in a list that was left for one of its steps.
 * @param {Element} list
 */
export function returnTo(list) {
  const line = /** @type {HTMLElement | null} */ (list.querySelector('[data-visited]'));
  line?.scrollIntoView({ block: 'center' });
  line?.focus({ preventScroll: true });
}

/** @param {Protocol.Opening} opens */
function achievement({ singles_finish, basics_finish, placed }) {
  if (basics_finish)
    return h('span', { class: 'badge finishes' }, `${singles_finish ? 'singles' : 'basics'} finish`);
  return placed > 0 && h('span', { class: 'badge' }, `fills ${count(placed, 'cell')}`);
}
