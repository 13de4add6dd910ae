// The layouts, by the names that players know.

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
