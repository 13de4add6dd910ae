// The digit keys and the colors that go with a board.

import { button, choice } from '../shell/controls.js';
import { h, s } from '../shell/dom.js';
import { DIGITS } from './cells.js';
import { COLORS } from './sheet-picture.js';

/** A color, and what a click paints with it. @typedef {{ color: number, paints: 'cells' | 'candidates' }} Brush */

/** @param {(digit: number) => unknown} onPress */
export function digitKeys(onPress) {
  const keys = DIGITS.map((digit) => {
    const attributes = { type: 'button', 'aria-label': digit, onclick: () => onPress(digit) };
    const key = h('button', attributes, h('span', {}, digit));
    key.style.setProperty('--row', String(Math.ceil(digit / 3)));
    key.style.setProperty('--column', String(((digit - 1) % 3) + 1));
    return key;
  });
  return h('div', { class: 'digits' }, keys);
}

/**
 * Puts away the keys that a small grid has no use for.
 * @param {Element} keys
 * @param {number} size
 */
export function fitKeys(keys, size) {
  DIGITS.forEach((digit) => keys.children[digit - 1].toggleAttribute('hidden', digit > size));
}

/**
 * @param {(chosen: Partial<Brush>) => unknown} onChoose
 * @param {() => unknown} onClear
 */
export function paletteRow(onChoose, onClear) {
  /** @type {[string, import('../shell/dom.js').Child][]} */
  const swatches = COLORS.map(({ name, tone, path }, index) => {
    const shape = s('path', { class: `kw-mark ${tone}`, d: `M14 14${path}` });
    return [String(index + 1), s('svg', { viewBox: '0 0 28 28', role: 'img', 'aria-label': name }, shape)];
  });
  /** @type {[Brush['paints'], string][]} */
  const targets = [
    ['cells', 'Cells'],
    ['candidates', 'Candidates'],
  ];
  return h(
    'div',
    { class: 'palette' },
    choice('Color', swatches, '1', (color) => onChoose({ color: Number(color) }), 'swatches'),
    choice('What a click paints', targets, 'cells', (paints) => onChoose({ paints })),
    button('Clear all colors', onClear, {
      kind: 'quiet small icon-only',
      icon: 'trash',
    }),
  );
}

/**
 * The colors with one more cell or candidate painted, or wiped if it had that color.
 * @param {Record<string, number>} colors
 * @param {string} key
 * @param {number} color
 */
export function painted({ ...colors }, key, color) {
  if (colors[key] === color) delete colors[key];
  else colors[key] = color;
  return colors;
}
