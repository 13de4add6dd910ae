// One step in the help panel.

import { setup } from '../engine/setup.js';
import { game } from '../play/game.js';
import { button, levelBadge } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { icon } from '../shell/icons.js';
import { announce } from '../shell/notices.js';
import { withCellNames } from '../step/cell-names.js';
import { conclusions, effects } from '../step/effects.js';
import { explanation } from '../step/explanation.js';

/** @param {Protocol.Step} step */
export function techniqueOf(step) {
  return /** @type {Protocol.Technique} */ (setup.techniques.find(({ id }) => id === step.technique));
}

/** @param {Protocol.Step} step */
export function stepHeading(step) {
  const lesson = h('a', { href: `#/learn/${step.technique}` }, icon('book'), 'Lesson');
  return h('div', { class: 'step-heading' }, h('h2', {}, step.title), levelBadge(step.level), lesson);
}

/**
 * The whole step in words. The caller draws it.
 * @param {import('./desk.js').Desk} desk
 * @param {Protocol.Position} position
 * @param {Protocol.Step} step
 */
export function wholeStep(desk, position, step) {
  const opens = step.level !== 'easy' && step.opens;
  return [
    stepHeading(step),
    explanation(position, step, desk.stage.board),
    opens && h('p', { class: 'opens' }, withCellNames(opens.text, desk.stage.board)),
  ];
}

/**
 * @param {string} label
 * @param {Protocol.Step[]} steps
 * @param {string} [kind]
 */
export function applyButton(label, steps, kind = 'primary') {
  async function apply() {
    const hardest = steps.reduce((dearest, step) => (step.cost > dearest.cost ? step : dearest));
    await game.edit({ apply: conclusions(steps) }, hardest.technique);
    announce(`Applied: ${steps.slice(-1).flatMap(effects).join(', ')}.`);
  }
  return button(label, apply, { kind, icon: 'check' });
}
