// What a screen reader says for a cell.

/** @import { Content } from './cells.js' */

const ROLES = new Map([
  ['on', 'then true'],
  ['off', 'then false'],
  ['placement', 'placed'],
  ['elimination', 'removed'],
]);

/** @typedef {{ role: string, set?: number | null }} Marking */

/**
 * What the step's explanation calls a role, if it has a word of its own.
 * @param {Marking} mark
 * @param {Partial<Protocol.View>} view
 */
export const ownWord = ({ role, set }, { legend = [] }) =>
  legend.findLast((key) => key.role === role && key.set === (set ?? undefined))?.text;

/**
 * @param {Marking} mark
 * @param {Partial<Protocol.View>} view
 */
export const roleName = (mark, view) =>
  ownWord(mark, view) ?? (mark.role === 'set' ? `set ${mark.set}` : (ROLES.get(mark.role) ?? mark.role));

/**
 * @param {Content} content
 * @param {string[]} remarks
 */
export function speak({ cell, value, isGiven, candidates, crossed }, remarks) {
  const open = candidates.length ? `candidates ${candidates.join(' ')}` : 'empty';
  const holds = value ? `${isGiven ? 'given ' : ''}${value}` : open;
  return [
    `Row ${cell[1]}, column ${cell[3]}: ${holds}`,
    ...crossed.map((digit) => `${digit} ruled out`),
    ...remarks,
  ].join('; ');
}

/**
 * @param {string} cell
 * @param {Partial<Protocol.View>} view
 */
export function remarksOn(cell, view) {
  const { labels = [], cells = [], candidates = [] } = view;
  /** @param {{ cell: string }} mark */
  const isHere = (mark) => mark.cell === cell;
  return [
    ...labels.filter(isHere).map(({ text }) => `called ${text}`),
    ...cells.filter(isHere).map((mark) => roleName(mark, view)),
    ...candidates.filter(isHere).map((mark) => `${mark.digit} ${roleName(mark, view)}`),
  ];
}
