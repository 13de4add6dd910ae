// Has the engine make a puzzle to a recipe.

import { ask, EngineError } from '../engine/client.js';

/** Tries for one request. Small, so that a server stops soon after the search is cancelled. */
const TRIES = 20_000;

/** @param {number} [count] */
export function* randomSeeds(count = Infinity) {
  for (let made = 0; made < count; made += 1) yield Math.ceil(Math.random() * 999_999);
}

/**
 * Tries seed after seed, until one works, they run out or the player gives up.
 * @param {Protocol.Ask.Recipe} recipe
 * @param {Iterable<number>} seeds
 * @param {AbortSignal} signal
 */
export async function makePuzzle(recipe, seeds, signal) {
  for (const seed of seeds) {
    try {
      const request = {
        seed,
        recipe: { ...recipe, symmetry: /** @type {const} */ ('rotate180'), budget: TRIES },
      };
      const { puzzle, layout, rules } = await ask('generate', request, signal);
      return { seed, position: await ask('apply', { position: { givens: puzzle, layout, rules } }, signal) };
    } catch (error) {
      if (!(error instanceof EngineError && error.code === 'out-of-budget')) throw error;
    }
  }
  throw new EngineError({ code: 'out-of-budget', message: 'no such puzzle turned up', line: null });
}
