// Draws the player's own sheet, onto the engine's picture of the empty grid.

import { s } from '../shell/dom.js';
import { CELL_SIZE, contents, spot } from './cells.js';
import { geometryOf, parsePicture } from './geometry.js';

/** @import { Leaf } from '../shell/dom.js' */
/** @import { Content, Noted } from './cells.js' */

/**
 * @typedef {object} Decor
 * @property {Record<string, number>} [colors]
 * @property {string[]} [conflicts]
 * @property {string[]} [mistakes]
 * @property {string[]} [doubts] Cells that may have been misread from a picture.
 * @property {number} [digit] The digit to highlight.
 * @property {Record<string, Marked>} [marks] An answer, by cell or candidate as in `colors`.
 * @property {string[]} [path] Cells to join with a line.
 * @property {boolean} [pairs] Whether to highlight the cells with two candidates.
 */

/** @typedef {'pattern' | 'elimination' | 'placement'} Marked */

/** Each of the player's colors has a shape too. */
export const COLORS = [
  { name: 'green circle', tone: 'kw-green', path: 'm-10 0a10 10 0 1 0 20 0a10 10 0 1 0-20 0z' },
  { name: 'purple square', tone: 'kw-purple', path: 'm-9.5-9.5h19v19h-19z' },
  { name: 'cyan diamond', tone: 'kw-cyan', path: 'm0-12.5l12 12.5l-12 12.5l-12-12.5z' },
  { name: 'pink hexagon', tone: 'kw-pink', path: 'm0-11.5l10 5.5v12l-10 5.5l-10-5.5v-12z' },
];

/**
 * @param {Noted | Protocol.Position} sheet
 * @param {Decor} decor
 */
export function drawSheet(sheet, decor) {
  const [cells, { svg, corners }] = [contents(sheet), geometryOf(sheet)];
  const picture = parsePicture(svg);
  picture.querySelector('title')?.remove();
  const tints = s(
    'g',
    {},
    cells.flatMap((content) => background(content, decor)),
  );
  // The player's tints lie over the shaded regions, and under all lines.
  picture.querySelector('g:not(:has(.kw-paper, .kw-window, .kw-shade))')?.before(tints);
  const points = decor.path?.map((cell) => `${spot(cell).x},${spot(cell).y}`).join(' ');
  /** @param {Content} content */
  function inside(content) {
    if (content.value) return value(content, decor);
    const { x, y } = spot(content.cell);
    // Candidates make room for a cage's sum.
    const transform = `translate(${x * 0.2} ${(y + 36) * 0.2}) scale(0.8)`;
    return corners.includes(content.cell)
      ? [s('g', { transform }, candidates(content, decor))]
      : candidates(content, decor);
  }
  picture.append(s('g', {}, points && s('polyline', { class: 'path', points }), cells.flatMap(inside)));
  return picture;
}

/**
 * @param {Content} content
 * @param {Decor} decor
 */
function background({ cell, value, candidates }, decor) {
  const { colors, digit, pairs, conflicts, mistakes, marks, doubts } = decor;
  const isMarked = Boolean(marks?.[cell]) || doubts?.includes(cell);
  const color = COLORS[(colors?.[cell] ?? 0) - 1];
  const isWrong = conflicts?.includes(cell) || mistakes?.includes(cell);
  const { x, y } = spot(cell);
  // The small shape sits between the candidates' places.
  const transform = `translate(${x + 11} ${y - 29}) scale(0.45)`;
  return [
    value === digit && value > 0 && square(cell, 'kw-cell kw-blue'),
    isMarked && square(cell, 'kw-cell kw-amber'),
    color && square(cell, `kw-cell ${color.tone}`),
    color && s('path', { class: `kw-tag ${color.tone}`, d: `M0 0${color.path}`, transform }),
    pairs && candidates.length === 2 && square(cell, 'two-candidates', CELL_SIZE - 5),
    isMarked && square(cell, 'kw-outline kw-amber marked', CELL_SIZE - 7),
    isWrong && square(cell, 'kw-cell kw-red'),
    mistakes?.includes(cell) && square(cell, 'kw-outline kw-red', CELL_SIZE - 5),
  ];
}

/**
 * @param {Content} content
 * @param {Decor} decor
 * @returns {Leaf[]}
 */
function value({ cell, value, isGiven }, { conflicts, mistakes }) {
  const { x, y } = spot(cell);
  const isWrong = conflicts?.includes(cell) || mistakes?.includes(cell);
  const kind = isGiven ? 'kw-given' : `kw-placed${isWrong ? ' wrong' : ''}`;
  return [
    s('text', { class: kind, x, y: y + (isGiven ? 14.4 : 13.7) }, value),
    isWrong && s('path', { class: 'kw-strike kw-red', d: `M${x - 16} ${y + 24}q4-5 8 0t8 0t8 0t8 0` }),
  ];
}

/**
 * @param {Content} content
 * @param {Decor} decor
 * @returns {Leaf[]}
 */
function candidates({ cell, candidates, crossed }, decor) {
  return [...candidates, ...crossed].flatMap((digit) => {
    const { x, y } = spot(cell, digit);
    const shape = (/** @type {string} */ kind, /** @type {string} */ path) =>
      s('path', { class: kind, d: `M${x} ${y}${path}` });
    const text = (/** @type {string} */ kind) => s('text', { class: kind, x, y: y + 5.8 }, digit);
    const strike = shape('kw-strike kw-red', 'm-9 9l18-18');
    const [color, mark] = [
      COLORS[(decor.colors?.[`${cell}.${digit}`] ?? 0) - 1],
      decor.marks?.[`${cell}.${digit}`],
    ];
    if (crossed.includes(digit)) return [text('kw-candidate kw-faint'), strike];
    if (mark === 'elimination') return [shape('kw-mark kw-red', COLORS[0].path), text('kw-marked'), strike];
    if (mark === 'placement')
      return [shape('kw-mark kw-solid kw-green', COLORS[1].path), text('kw-marked kw-reversed')];
    if (color) return [shape(`kw-mark ${color.tone}`, color.path), text('kw-marked')];
    if (digit !== decor.digit) return [text('kw-candidate')];
    const lit = s('rect', { class: 'lit-digit', x: x - 10, y: y - 10, width: 20, height: 20, rx: 6 });
    return [lit, text('kw-marked kw-reversed')];
  });
}

/**
 * @param {string} centre
 * @param {string} kind
 * @param {number} [size]
 */
function square(centre, kind, size = CELL_SIZE) {
  const { x, y } = spot(centre);
  return s('rect', { class: kind, x: x - size / 2, y: y - size / 2, width: size, height: size });
}

/**
 * What a screen reader should add about a cell.
 * @param {Content} content
 * @param {Decor} decor
 */
export function decorRemarks(
  { cell, candidates },
  { colors = {}, conflicts = [], mistakes = [], marks = {}, doubts = [] },
) {
  const words = { pattern: 'pattern', elimination: 'removed', placement: 'placed' };
  const marked = candidates.filter((digit) => marks[`${cell}.${digit}`]);
  const painted = candidates.filter((digit) => colors[`${cell}.${digit}`]);
  return [
    ...(conflicts.includes(cell) ? ['conflict'] : []),
    ...(mistakes.includes(cell) ? ['mistake'] : []),
    ...(doubts.includes(cell) ? ['unsure'] : []),
    ...(marks[cell] ? [words[marks[cell]]] : []),
    ...marked.map((digit) => `${digit} ${words[marks[`${cell}.${digit}`]]}`),
    ...(colors[cell] ? [COLORS[colors[cell] - 1].name] : []),
    ...painted.map((digit) => `${digit} ${COLORS[colors[`${cell}.${digit}`] - 1].name}`),
  ];
}
