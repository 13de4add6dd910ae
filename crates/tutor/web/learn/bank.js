// The positions for examples and practice. `scripts/bank.js` makes them; the engine finds their steps again.

import { ask } from '../engine/client.js';
import { openPuzzle } from '../play/open.js';

/**
 * @typedef {object} Stored
 * @property {number} number The puzzle's number, among those of the bank's seed or of its frame.
 * @property {string} code The position before the step.
 * @property {string[]} claims
 * @property {string} [variant]
 * @property {string} [topic] The section of a lesson that it illustrates.
 * @property {boolean} [built] Whether the puzzle was built around the pattern.
 */

/** @typedef {Protocol.Example & { name: string, title: string }} Example */

/** @type {Record<string, Stored[]> | undefined} */
let bank;

/**
 * The first is the lesson's example.
 * @param {string} technique
 */
export async function positionsOf(technique) {
  bank ??= (await (await fetch(new URL('bank.json', import.meta.url))).json()).positions;
  return bank?.[technique] ?? [];
}

/** @param {Stored} stored */
export const puzzleName = ({ number, built }) => `${built ? 'built puzzle' : 'puzzle'} ${number}`;

/**
 * @param {Protocol.Technique} technique
 * @param {Stored} stored
 * @param {AbortSignal} signal
 * @returns {Promise<Example>}
 */
export async function load(technique, stored, signal) {
  const { code, variant, claims } = stored;
  const example = await ask(
    'tutor.example',
    { position: code, technique: technique.id, variant, claims },
    signal,
  );
  return { ...example, name: puzzleName(stored), title: `${technique.name}, ${puzzleName(stored)}` };
}

/** @param {Example} example */
export const play = ({ position, step, title }) => openPuzzle({ position, step, title });
