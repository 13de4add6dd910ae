// The layouts and variants, by the names that players know.

import { h } from '../shell/dom.js';

/** @type {Record<Protocol.Layout, string>} */
export const LAYOUT_NAMES = {
  classic: 'Classic',
  x: 'X-Sudoku',
  windoku: 'Windoku',
  'x-windoku': 'X-Windoku',
  custom: 'Variant',
};

/** @param {{ unset?: string, chosen?: Protocol.Layout }} [options] `unset` names a first option, which chooses none. */
export function layoutField({ unset, chosen } = {}) {
  const named = Object.entries(LAYOUT_NAMES).filter(([value]) => value !== 'custom');
  const options = named.map(([value, name]) => h('option', { value, selected: value === chosen }, name));
  const select = h('select', {}, unset && h('option', { value: '' }, unset), options);
  return {
    element: h('label', { class: 'field' }, 'Layout', select),
    value: () => /** @type {Protocol.Layout | undefined} */ (select.value || undefined),
  };
}

const VARIANTS = [
  'Killer',
  'Jigsaw',
  'Killer Jigsaw',
  'Anti-Knight',
  'Anti-King',
  'Non-Consecutive',
  'Kropki',
  'Thermo',
  'Arrow',
  'Whisper',
  'Renban',
  'Sandwich',
];

/** The further rules and the size of a puzzle to be made. */
export function variantFields() {
  const rules = h(
    'select',
    {},
    h('option', { value: '' }, 'None'),
    VARIANTS.map((name) => h('option', {}, name)),
  );
  const size = h(
    'select',
    {},
    [9, 8, 7, 6, 5, 4].map((value) => h('option', { value }, `${value}×${value}`)),
  );
  return {
    elements: [
      h('label', { class: 'field' }, 'Further rules', rules),
      h('label', { class: 'field' }, 'Size', size),
    ],
    value: () => ({ rules: rules.value.toLowerCase().split(' ').filter(Boolean), size: Number(size.value) }),
  };
}
