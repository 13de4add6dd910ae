// The layouts, by the names that players know.

import { h } from '../shell/dom.js';

/** @type {Record<Protocol.Layout, string>} */
export const LAYOUT_NAMES = {
  classic: 'Classic',
  x: 'X-Sudoku',
  windoku: 'Windoku',
  'x-windoku': 'X-Windoku',
};

/** @param {string} [unset] The name of a first option, which chooses no layout. */
export function layoutField(unset) {
  const options = Object.entries(LAYOUT_NAMES).map(([value, name]) => h('option', { value }, name));
  const select = h('select', {}, unset && h('option', { value: '' }, unset), options);
  return {
    element: h('label', { class: 'field' }, 'Layout', select),
    value: () => /** @type {Protocol.Layout | undefined} */ (select.value || undefined),
  };
}
