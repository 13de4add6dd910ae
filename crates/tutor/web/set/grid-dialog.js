// What holds for the whole grid: its name, its size and its general rules.

import { button, openDialog, toggle } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { toast } from '../shell/notices.js';
import { blank, change, sketch, work } from './draft.js';
import { switchRules } from './edits.js';

/** @type {[string, string[]][]} */
const RULES = [
  ['No repeats on the diagonals', ['falling-diagonal', 'rising-diagonal']],
  ['Anti-knight', ['anti-knight']],
  ['Anti-king', ['anti-king']],
  ['Non-consecutive', ['non-consecutive']],
  ['All dots are given', ['all-white-dots', 'all-black-dots']],
  ['All X and V are given', ['all-xv']],
];

export function openGridDialog() {
  const { size, clues } = sketch().rules;
  const name = h('input', { type: 'text', value: work.value.title, maxlength: 200, dir: 'auto' });
  name.addEventListener('input', () => work.change({ title: name.value }));
  const switches = RULES.map(([label, rules]) =>
    toggle(
      label,
      clues.some(({ rule }) => rule === rules[0]),
      (isOn) => change(switchRules(rules, isOn)),
    ),
  );
  const candidates = toggle(
    'Show the candidates that are possible',
    work.value.showsCandidates,
    (showsCandidates) => work.change({ showsCandidates }),
  );
  const sizes = h(
    'select',
    {},
    [9, 8, 7, 6, 5, 4].map((value) => h('option', { value, selected: value === size }, `${value}×${value}`)),
  );
  async function start() {
    dialog.close();
    await change(() => blank(Number(sizes.value)));
    toast('A new grid. Undo brings the last one back.');
  }
  const fresh = h(
    'div',
    { class: 'two-fields' },
    h('label', { class: 'field' }, 'Size', sizes),
    button('New grid', start),
  );
  const dialog = openDialog(
    'The grid',
    h('label', { class: 'field' }, 'Name', name),
    fresh,
    switches,
    candidates,
  );
}
