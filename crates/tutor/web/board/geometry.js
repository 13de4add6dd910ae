// What the engine says of a puzzle's rules: their words, and the empty grid with its clues.

import { ask } from '../engine/client.js';
import { setup } from '../engine/setup.js';

/** @import { Ruled } from './cells.js' */

/** By the JSON of a variant's rules. @type {Map<string, Protocol.Geometry>} */
const known = new Map();

/**
 * A variant's must be loaded before a sheet is drawn under it.
 * @param {Ruled} source
 */
export async function loadGeometry({ rules }) {
  const key = JSON.stringify(rules);
  if (rules && !known.has(key)) known.set(key, await ask('tutor.geometry', { rules }));
}

/** @param {Ruled} source */
export const geometryOf = ({ layout = 'classic', rules }) =>
  known.get(JSON.stringify(rules)) ?? setup.geometry[layout];

/**
 * One of the engine's pictures as an element. The page's policy forbids inline styles, and its
 * stylesheet has the one that the picture brings.
 * @param {string} svg
 */
export const parsePicture = (svg) =>
  new DOMParser().parseFromString(svg.replace(/ style="[^"]*"/, ''), 'image/svg+xml').documentElement;

/**
 * A picture's left, top, width and height, with its outside clues.
 * @param {Element} picture
 */
export const viewBoxOf = (picture) => (picture.getAttribute('viewBox') ?? '').split(' ').map(Number);
