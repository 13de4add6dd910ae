// The key under a picture. Its swatches are cut from the picture itself, so they always agree.

import { h, s } from '../shell/dom.js';
import { spot } from './cells.js';
import { ownWord, roleName } from './speech.js';

/**
 * @param {Element} picture
 * @param {Partial<Protocol.View>} view
 */
export function legend(picture, view) {
  /** @type {Map<string, Element>} */
  const swatches = new Map();
  /** @param {Element} part */
  function nameOf(part) {
    const { role = '', set } = /** @type {SVGElement} */ (part).dataset;
    const mark = { role, set: set ? Number(set) : undefined };
    return ownWord(mark, view) ?? (mark.set ? setName(picture, mark.set) : roleName(mark, view));
  }
  for (const tint of picture.querySelectorAll('.kw-house[data-role], .kw-cell[data-role]')) {
    const shape = { class: tint.getAttribute('class'), x: 3, y: 3, width: 20, height: 20, rx: 3 };
    swatches.set(nameOf(tint), s('svg', { viewBox: '0 0 26 26' }, s('rect', shape)));
  }
  for (const mark of picture.querySelectorAll('.kw-mark[data-role]')) {
    const { cell = '', digit } = /** @type {SVGElement} */ (mark).dataset;
    const at = `[data-cell="${cell}"][data-digit="${digit}"]`;
    const copies = [...picture.querySelectorAll(`.kw-mark${at}, .kw-strike${at}`)].map(copy);
    const isLarge = picture.querySelector(`:is(.kw-given, .kw-placed, .kw-answer)${at}`);
    const [{ x, y }, half] = isLarge ? [spot(cell, 5), 32] : [spot(cell, Number(digit)), 13];
    swatches.set(
      nameOf(mark),
      s('svg', { viewBox: `${x - half} ${y - half} ${2 * half} ${2 * half}` }, copies),
    );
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
