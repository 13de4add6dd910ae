// One step in the help panel.

import { setup } from '../engine/setup.js';
import { game } from '../play/game.js';
import { button, levelBadge } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { icon } from '../shell/icons.js';
import { announce } from '../shell/notices.js';
import { withCellNames } from '../step/cell-names.js';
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
  const { easier } = step;
  const opens = step.level !== 'easy' && step.opens;
  const extent =
    easier && effects(step).every((it) => effects(easier).includes(it)) ? 'the same' : 'part of this';
  const remark =
    easier && `An easier technique gives ${extent} result: ${easier.title}, ${effects(easier).join(', ')}.`;
  return [
    stepHeading(step),
    explanation(position, step, desk.stage.board),
    opens && h('p', { class: 'opens' }, withCellNames(opens.text, desk.stage.board)),
    remark && h('p', { class: 'easier' }, remark),
  ];
}

/**
 * What a step places and removes, in short.
 * @param {Protocol.Step} step
 */
export function effects({ placements, eliminations }) {
  return [
    ...placements.map(({ cell, digit }) => `${cell}=${digit}`),
    ...eliminations.map(({ cell, digit }) => `${cell}≠${digit}`),
  ];
}

/**
 * The conclusions of several steps together.
 * @param {Protocol.Step[]} steps
 */
export function conclusions(steps) {
  return {
    placements: steps.flatMap((step) => step.placements),
    eliminations: steps.flatMap((step) => step.eliminations),
  };
}

/**
 * @param {string} label
 * @param {Protocol.Step[]} steps
 * @param {string} [kind]
 */
export function applyButton(label, steps, kind = 'primary') {
  async function apply() {
    await game.edit({ apply: conclusions(steps) });
    announce(`Applied: ${steps.slice(-1).flatMap(effects).join(', ')}.`);
  }
  return button(label, apply, { kind, icon: 'check' });
}
