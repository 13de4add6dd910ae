// Turns a classic position into one that looks new and solves alike: its digits are renamed, its
// bands, stacks and lines reordered, and it may be transposed.

import { CELLS, DIGITS, indexOf } from '../board/cells.js';
import { ask } from '../engine/client.js';

/**
 * A puzzle from its start, in a new shuffle.
 * @param {string} text Any position of it.
 * @param {number} seed
 */
export async function shuffledPuzzle(text, seed) {
  const { givens } = shuffler(seed).position(await ask('apply', { position: text }));
  return ask('apply', { position: givens });
}

/** @param {number} seed The same seed gives the same shuffle everywhere. */
export function shuffler(seed) {
  let state = seed % 2 ** 32;
  /** @param {number} limit */
  function below(limit) {
    state = (Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x9e3779b9) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  }
  /** @param {number[]} items */
  const shuffled = (items) => {
    const left = [...items];
    return items.map(() => left.splice(below(left.length), 1)[0]);
  };
  const lines = () => shuffled([0, 3, 6]).flatMap((first) => shuffled([first, first + 1, first + 2]));
  const [digits, rows, columns, isTransposed] = [shuffled(DIGITS), lines(), lines(), below(2)];
  const targets = CELLS.map((_, at) => {
    const [row, column] = [rows[Math.floor(at / 9)], columns[at % 9]];
    return isTransposed ? column * 9 + row : row * 9 + column;
  });
  /** @param {string} text */
  const renamed = (text) => text.replace(/\d/g, (digit) => String(digits[Number(digit) - 1]));
  /** @param {ArrayLike<string>} cells */
  const moved = (cells) => CELLS.map((_, at) => renamed(cells[targets.indexOf(at)]));
  /** @param {string} marks */
  const inOrder = (marks) => DIGITS.map((digit) => (marks.includes(String(digit)) ? digit : '.')).join('');
  return {
    /** @param {Protocol.Position} position */
    position: ({ givens, values, candidates }) => ({
      givens: moved(givens).join(''),
      values: moved(values).join(''),
      candidates: moved(candidates.match(/.{9}/g) ?? [])
        .map(inOrder)
        .join(''),
    }),
    /** @param {string} claim */
    claim: (claim) => CELLS[targets[indexOf(claim.slice(0, 4))]] + renamed(claim.slice(4)),
  };
}
