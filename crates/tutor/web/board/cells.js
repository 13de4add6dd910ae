// Cells' names, and where things lie in the engine's pictures.

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** `r1c1` to `r9c9`, row by row. */
export const CELLS = DIGITS.flatMap((row) => DIGITS.map((column) => `r${row}c${column}`));

export const CELL_SIZE = 72;
export const GRID_SIZE = 9 * CELL_SIZE;
const CANDIDATE_PITCH = 22;

/** @param {string} cell */
export const indexOf = (cell) => CELLS.indexOf(cell);

/**
 * The middle of a cell, or of a digit's fixed place in it.
 * @param {string} cell
 * @param {number} [digit]
 */
export function spot(cell, digit = 5) {
  const [row, column] = [Number(cell[1]), Number(cell[3])];
  return {
    x: (column - 0.5) * CELL_SIZE + (((digit - 1) % 3) - 1) * CANDIDATE_PITCH,
    y: (row - 0.5) * CELL_SIZE + (Math.floor((digit - 1) / 3) - 1) * CANDIDATE_PITCH,
  };
}

/**
 * @typedef {object} Content What a cell shows.
 * @property {string} cell
 * @property {number} value 0 if there is none.
 * @property {boolean} isGiven
 * @property {number[]} candidates
 * @property {number[]} crossed Candidates that are shown struck out.
 */

/** @typedef {Pick<Protocol.Position, 'layout' | 'givens' | 'values'> & { notes: string, crossed?: string }} Noted */

/**
 * @param {Protocol.Position | Noted} source
 * @returns {Content[]}
 */
export function contents(source) {
  const marks = 'notes' in source ? source.notes.split(',') : (source.candidates.match(/.{9}/g) ?? []);
  const struck = ('crossed' in source && source.crossed?.split(',')) || [];
  return CELLS.map((cell, index) => {
    const value = Number(source.values[index]) || 0;
    const [candidates, crossed] = [marks[index], struck[index] ?? ''].map((text) =>
      value ? [] : DIGITS.filter((digit) => text.includes(String(digit))),
    );
    return { cell, value, isGiven: source.givens[index] !== '.', candidates, crossed };
  });
}
