// What a screen reader says for a cell.

/** @import { Content } from './cells.js' */

const ROLES = new Map([
  ['on', 'true'],
  ['off', 'false'],
  ['placement', 'placed'],
  ['elimination', 'removed'],
]);

/** @param {{ role: string, set?: number | null }} mark */
export const roleName = ({ role, set }) => (role === 'set' ? `set ${set}` : (ROLES.get(role) ?? role));

/**
 * @param {Content} content
 * @param {string[]} remarks
 */
export function speak({ cell, value, isGiven, candidates }, remarks) {
  const open = candidates.length ? `candidates ${candidates.join(' ')}` : 'empty';
  const holds = value ? `${isGiven ? 'given ' : ''}${value}` : open;
  return [`Row ${cell[1]}, column ${cell[3]}: ${holds}`, ...remarks].join('; ');
}

/**
 * @param {string} cell
 * @param {Partial<Protocol.View>} view
 */
export function remarksOn(cell, { labels = [], cells = [], candidates = [] }) {
  /** @param {{ cell: string }} mark */
  const isHere = (mark) => mark.cell === cell;
  return [
    ...labels.filter(isHere).map(({ text }) => `called ${text}`),
    ...cells.filter(isHere).map(roleName),
    ...candidates.filter(isHere).map((mark) => `${mark.digit} ${roleName(mark)}`),
  ];
}
