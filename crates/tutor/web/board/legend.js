// The key under a picture. Its swatches are cut from the picture itself, so they always agree.

import { h, s } from '../shell/dom.js';
import { spot } from './cells.js';
import { roleName } from './speech.js';

/** @param {Element} picture */
export function legend(picture) {
  /** @type {Map<string, Element>} */
  const swatches = new Map();
  for (const mark of picture.querySelectorAll('.kw-mark[data-role]')) {
    const { role = '', set, cell = '', digit } = /** @type {SVGElement} */ (mark).dataset;
    const at = `[data-cell="${cell}"][data-digit="${digit}"]`;
    const copies = [...picture.querySelectorAll(`.kw-mark${at}, .kw-strike${at}`)].map(copy);
    const { x, y } = spot(cell, Number(digit));
    const name = role === 'set' ? setName(picture, Number(set)) : roleName({ role });
    swatches.set(name, s('svg', { viewBox: `${x - 13} ${y - 13} 26 26` }, copies));
  }
  for (const strength of ['strong', 'weak']) {
    if (!picture.querySelector(`.kw-${strength}`)) continue;
    const line = s('path', { class: `kw-${strength}`, d: 'M1 13H25' });
    swatches.set(`${strength} link`, s('svg', { viewBox: '0 0 26 26' }, line));
  }
  return [...swatches].map(([name, swatch]) => h('span', {}, swatch, name));
}

/** @param {Element} original */
function copy(original) {
  const clone = /** @type {SVGElement} */ (original.cloneNode());
  for (const name of Object.keys(clone.dataset)) delete clone.dataset[name];
  return clone;
}

/**
 * A set goes by its label, where it has one.
 * @param {Element} picture
 * @param {number} set
 */
function setName(picture, set) {
  const tags = [...picture.querySelectorAll('.kw-tag')];
  const index = tags.findIndex((tag) => tag.matches(`[data-set="${set}"]`));
  const label = picture.querySelectorAll('.kw-label')[index]?.textContent;
  return `set ${label && label !== `S${set}` ? label : set}`;
}
