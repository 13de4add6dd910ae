// Cells' names, and where things lie in the engine's pictures.

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** `r1c1` to `r9c9`, row by row. */
export const CELLS = DIGITS.flatMap((row) => DIGITS.map((column) => `r${row}c${column}`));

export const CELL_SIZE = 72;
const CANDIDATE_PITCH = 22;

/** @param {string} cell */
export const indexOf = (cell) => CELLS.indexOf(cell);

/** @typedef {{ layout?: Protocol.Layout, rules?: Protocol.Rules | null }} Ruled */

/**
 * The number of rows. A smaller grid lies in the top left of the nine.
 * @param {Ruled} source
 */
export const sizeOf = ({ rules }) => rules?.size ?? 9;

/** @param {number} size */
export const cellsWithin = (size) =>
  CELLS.filter((cell) => Math.max(Number(cell[1]), Number(cell[3])) <= size);

/** @param {Ruled & { values: string }} sheet */
export const emptyCells = (sheet) =>
  cellsWithin(sizeOf(sheet)).filter((cell) => sheet.values[indexOf(cell)] === '.');

/**
 * A position's line of candidates.
 * @param {number} size
 * @param {(cell: string, digit: number) => boolean} has
 */
export const candidateLine = (size, has) =>
  cellsWithin(size)
    .flatMap((cell) => DIGITS.slice(0, size).map((digit) => (has(cell, digit) ? digit : '.')))
    .join('');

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

/** @typedef {Pick<Protocol.Position, 'layout' | 'rules' | 'givens' | 'values'> & { notes: string, crossed?: string }} Noted */

/**
 * All 81 cells. A sheet lists them all, and a position only those of its grid.
 * @param {Protocol.Position | Noted} source
 * @returns {Content[]}
 */
export function contents(source) {
  const size = Math.sqrt(source.values.length);
  const marks =
    'notes' in source ? source.notes.split(',') : (source.candidates.match(RegExp(`.{${size}}`, 'g')) ?? []);
  const struck = ('crossed' in source && source.crossed?.split(',')) || [];
  const listed = cellsWithin(size);
  return CELLS.map((cell) => {
    const index = listed.indexOf(cell);
    const value = Number(source.values[index]) || 0;
    const [candidates, crossed] = [marks[index], struck[index]].map((text = '') =>
      value ? [] : DIGITS.filter((digit) => text.includes(String(digit))),
    );
    return { cell, value, isGiven: (source.givens[index] ?? '.') !== '.', candidates, crossed };
  });
}
