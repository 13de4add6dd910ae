// Switches techniques on and off.

import { families, setup } from '../engine/setup.js';
import { button, openDialog } from '../shell/controls.js';
import { fill, h } from '../shell/dom.js';
import { settings } from '../storage/settings.js';

export function openTechniques() {
  /** @type {[Protocol.Technique[], HTMLInputElement][]} */
  const boxes = [];
  const remark = h('p', { class: 'callout', role: 'status' });

  /** @param {(technique: Protocol.Technique) => boolean} isOn */
  function choose(isOn) {
    const techniquesOff = setup.techniques.filter((it) => !isOn(it)).map(({ id }) => id);
    const isEmpty = techniquesOff.length === setup.techniques.length;
    fill(remark, isEmpty && 'At least one technique must stay on.');
    if (!isEmpty) settings.change({ techniquesOff });
    update();
  }

  function update() {
    for (const [members, box] of boxes) {
      box.checked = members.every(isChosen);
      box.indeterminate = !box.checked && members.some(isChosen);
    }
    remark.hidden = !remark.textContent;
  }

  /**
   * @param {Protocol.Technique[]} members
   * @param {import('../shell/dom.js').Child} label
   */
  function checkbox(members, label) {
    const box = h('input', { type: 'checkbox' });
    box.addEventListener('change', () => choose((it) => (members.includes(it) ? box.checked : isChosen(it))));
    boxes.push([members, box]);
    return h('label', {}, box, label);
  }

  const levels = [...new Set(setup.techniques.map(({ level }) => level))];
  const presets = levels
    .slice(0, 4)
    .map((level, rank) =>
      button(`Up to ${level}`, () => choose((it) => levels.indexOf(it.level) <= rank), { kind: 'small' }),
    );
  const groups = [...families()].map(([name, members]) =>
    h(
      'fieldset',
      {},
      h('legend', {}, checkbox(members, name)),
      members.map((it) => checkbox([it], it.name)),
    ),
  );
  update();
  openDialog(
    'Techniques',
    h('p', { class: 'muted' }, 'Hints, answers and solutions use only the techniques that are on.'),
    h(
      'div',
      { class: 'row' },
      presets,
      button('All', () => choose(() => true), { kind: 'small' }),
    ),
    remark,
    h('div', { class: 'technique-list' }, groups),
  );
}

/** @param {Protocol.Technique} technique */
const isChosen = ({ id }) => !settings.value.techniquesOff.includes(id);
