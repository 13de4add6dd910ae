// Every step available now, by technique.

import { ask } from '../engine/client.js';
import { setup } from '../engine/setup.js';
import { game } from '../play/game.js';
import { fill, h } from '../shell/dom.js';
import { count } from '../shell/words.js';
import { browse, stepLine } from './browser.js';
import { chosenTechniques } from './desk.js';
import { impasse } from './outcomes.js';
import { techniqueOf } from './step-card.js';
import { techniquesButton } from './techniques-dialog.js';

/** @import { Desk } from './desk.js' */

/** @param {Desk} desk */
export function allSteps(desk) {
  desk.searchIfSound('Trying every technique…', async (signal) => {
    const { position } = game.now;
    const { steps, unfinished, defect } = await ask(
      'steps',
      { position, options: { ...chosenTechniques(), easier: true } },
      signal,
    );
    // Anything follows from a contradiction, so a list would only mislead.
    if (defect) return desk.show(impasse('no-solution', defect));
    const groups = [...Map.groupBy(steps, techniqueOf)].map(([technique, members]) => {
      const listing = { position, steps: members, isPath: false, back: { label: 'All steps', go: showList } };
      return group(technique, members, (index) => browse(desk, listing, index));
    });
    const cut = setup.techniques.filter(({ id }) => unfinished.includes(id)).map(({ name }) => name);
    const body = [
      steps.length
        ? h(
            'p',
            { class: 'muted', role: 'status' },
            `${count(steps.length, 'step')} from ${count(groups.length, 'technique')}, easiest first.`,
          )
        : impasse(game.now.solved ? 'solved' : 'stuck'),
      h('div', { class: 'groups' }, groups),
      cut.length > 0 &&
        h(
          'p',
          { class: 'muted' },
          `The search reached its limit for: ${cut.join(', ')}. There may be more of these.`,
        ),
    ];
    function showList() {
      desk.stage.showSheet();
      desk.show(body, techniquesButton());
      groups.findLast((it) => it.open)?.scrollIntoView({ block: 'nearest' });
    }
    return showList();
  });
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
