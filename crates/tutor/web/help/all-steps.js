// Every step available now: those that achieve the most first, or by technique.

import { ask } from '../engine/client.js';
import { setup } from '../engine/setup.js';
import { game } from '../play/game.js';
import { button } from '../shell/controls.js';
import { fill, h } from '../shell/dom.js';
import { count } from '../shell/words.js';
import { effects } from '../step/effects.js';
import { browse, returnTo, stepLine } from './browser.js';
import { chosenTechniques, techniquesButton } from './desk.js';
import { impasse } from './outcomes.js';

/** @import { Desk } from './desk.js' */
/** Opens one of some steps. @typedef {(steps: Protocol.Step[], index: number) => unknown} Choose */

/** How many more lines the ranked list shows at a time. */
const PAGE = 12;

/** @param {Desk} desk */
export function open(desk) {
  desk.searchIfSound('Trying every technique…', async (signal) => {
    const { position } = game.now;
    const options = { ...chosenTechniques(), easier: true, ranked: true };
    const { steps, unfinished, defect } = await ask('steps', { position, options }, signal);
    // Anything follows from a contradiction, so a list would only mislead.
    if (defect) return desk.show(impasse('no-solution', defect));
    if (!steps.length) return desk.show(impasse(game.now.solved ? 'solved' : 'stuck'), techniquesButton());
    const back = { label: 'All steps', go: () => showList() };
    /** @type {Choose} */
    const choose = (members, index) => browse(desk, { position, steps: members, isPath: false, back }, index);
    const lists = { ranked: ranked(steps, choose), grouped: grouped(steps, choose) };
    const cut = setup.techniques.filter(({ id }) => unfinished.includes(id)).map(({ name }) => name);
    const limit = `The search reached its limit for: ${cut.join(', ')}. There may be more of these.`;
    let isRanked = true;
    function showList() {
      desk.stage.showSheet();
      const list = isRanked ? lists.ranked : lists.grouped;
      const turn = button(isRanked ? 'By technique' : 'Most useful first', () => {
        isRanked = !isRanked;
        showList();
      });
      desk.show([list, cut.length > 0 && h('p', { class: 'muted' }, limit)], [turn, techniquesButton()]);
      returnTo(list);
    }
    return showList();
  });
}

/** @param {string} text */
const status = (text) => h('p', { class: 'muted', role: 'status' }, text);

/**
 * The cheapest step for each result.
 * @param {Protocol.Step[]} all In order of rank.
 * @param {Choose} choose
 */
function ranked(all, choose) {
  const steps = [...Map.groupBy(all, (step) => effects(step).join()).values()].map(([first]) => first);
  const list = h('ul', { class: 'choices' });
  function showMore() {
    const shown = list.childElementCount;
    const line = (/** @type {Protocol.Step} */ step, /** @type {number} */ index) =>
      stepLine(step, () => choose(steps, shown + index));
    list.append(...steps.slice(shown, shown + PAGE).map(line));
    more.hidden = shown + PAGE >= steps.length;
  }
  const more = button('Show more', showMore, { kind: 'small quiet' });
  showMore();
  return h('div', {}, status(`${count(steps.length, 'result')}, the most useful first.`), list, more);
}

/**
 * @param {Protocol.Step[]} steps
 * @param {Choose} choose
 */
function grouped(steps, choose) {
  const groups = setup.techniques.flatMap((technique) => {
    const members = steps.filter((step) => step.technique === technique.id);
    return members.length ? [group(technique, members, (index) => choose(members, index))] : [];
  });
  const total = `${count(steps.length, 'step')} from ${count(groups.length, 'technique')}, easiest first.`;
  return h('div', {}, status(total), h('div', { class: 'groups' }, groups));
}

/**
 * @param {Protocol.Technique} technique
 * @param {Protocol.Step[]} steps
 * @param {(index: number) => unknown} onChoose
 */
function group({ name, level }, steps, onChoose) {
  const list = h('ul', { class: 'choices' });
  const summary = h(
    'summary',
    {},
    h('span', { class: `level level-${level}` }, name),
    h('span', { class: 'badge' }, steps.length),
  );
  // There can be thousands of lines, so each group makes its own when it is opened.
  const ontoggle = () =>
    list.childElementCount ||
    fill(
      list,
      steps.map((step, index) => stepLine(step, () => onChoose(index))),
    );
  return h('details', { ontoggle, name: 'technique' }, summary, list);
}
