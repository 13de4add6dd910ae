// The positions for examples and practice. `scripts/bank.js` makes them; the engine finds their steps again.

import { loadGeometry } from '../board/geometry.js';
import { ask, EngineError } from '../engine/client.js';
import { openPuzzle } from '../play/open.js';
import { claims } from '../step/effects.js';
import { shuffledPuzzle, shuffler } from './shuffle.js';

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

/** A finder may pass over a long chain in one orientation, and not in the next. */
const SHUFFLES_TRIED = 5;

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
 * @param {number} [seed] Shuffles the position.
 * @returns {Promise<Example>}
 */
export async function load(technique, stored, signal, seed) {
  const shuffle = seed ? shuffler(seed) : undefined;
  const request = {
    position: shuffle ? shuffle.position(await ask('apply', { position: stored.code }, signal)) : stored.code,
    technique: technique.id,
    variant: stored.variant,
    claims: shuffle ? stored.claims.map(shuffle.claim) : stored.claims,
  };
  const name = puzzleName(stored) + (shuffle ? ', shuffled' : '');
  const example = await ask('tutor.example', request, signal);
  await loadGeometry(example.position);
  return { ...example, name, title: `${technique.name}, ${name}` };
}

/**
 * The bank's own exercises come first. After them, each is one of its positions in a new shuffle. A
 * variant cannot be shuffled, so its exercises come round again.
 * @param {import('./course.js').Entry} lesson
 * @param {number} number From 1.
 * @param {AbortSignal} signal
 * @returns {Promise<Example>}
 */
export async function loadExercise({ id, technique }, number, signal) {
  const positions = await positionsOf(id);
  const own = positions.slice(1).filter(({ topic }) => !topic)[number - 1];
  if (own) return load(technique, own, signal);
  if (!positions[0].code.startsWith('KW1_'))
    return load(technique, positions[number % positions.length], signal);
  for (let attempt = 1; ; attempt += 1) {
    try {
      return await load(
        technique,
        positions[number % positions.length],
        signal,
        number * SHUFFLES_TRIED + attempt,
      );
    } catch (error) {
      if (!(error instanceof EngineError) || attempt === SHUFFLES_TRIED) throw error;
    }
  }
}

/**
 * One of a lesson's puzzles from its start, in a new shuffle.
 * @param {string} technique
 * @param {number} seed
 */
export async function puzzleFor(technique, seed) {
  const positions = await positionsOf(technique);
  return shuffledPuzzle(positions[seed % positions.length].code, seed);
}

/** @param {Example} example */
export function play({ position, step, title }) {
  return openPuzzle({
    position,
    title,
    lesson: { technique: step.technique, variant: step.variant, claims: claims(step) },
  });
}
