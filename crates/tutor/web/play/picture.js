// Saves the engine's picture of the board.

import { contents, DIGITS } from '../board/cells.js';
import { ask } from '../engine/client.js';
import { download, h } from '../shell/dom.js';
import { game } from './game.js';

/** @import { Shown } from './stage.js' */

const PIXELS_PER_UNIT = 2;

/**
 * The sheet with just the candidates that the player has noted.
 * @returns {Shown}
 */
export function sheetAsShown() {
  const { sheet, position } = game.now;
  const marks = contents(sheet).flatMap(({ value, candidates }) =>
    DIGITS.map((digit) => (digit === value || candidates.includes(digit) ? digit : '.')),
  );
  return { position: { ...position, candidates: marks.join('') }, view: {}, candidates: true };
}

/**
 * @param {Shown} shown
 * @param {'png' | 'svg'} type
 */
export async function savePicture(shown, type) {
  const { svg } = await ask('draw', shown);
  const file = new Blob([svg], { type: 'image/svg+xml' });
  download(`sudoku.${type}`, type === 'svg' ? file : await rasterize(file));
}

/** @param {Blob} svg */
async function rasterize(svg) {
  const image = h('img', { src: URL.createObjectURL(svg) });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PIXELS_PER_UNIT, image.height * PIXELS_PER_UNIT);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
