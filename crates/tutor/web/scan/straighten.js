// Draws the grid of a picture as a square.

import { h } from '../shell/dom.js';

/** @import { Share } from './scanner.js' */

const CELL = 96;

/**
 * Each cell is small enough to count as flat.
 * @param {ImageBitmap} bitmap
 * @param {Share[]} mesh The crossings of the grid's lines, ten by ten.
 */
export function straightened(bitmap, mesh) {
  const canvas = h('canvas', {
    width: 9 * CELL,
    height: 9 * CELL,
    role: 'img',
    'aria-label': 'The grid in your picture',
  });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  context.imageSmoothingQuality = 'high';
  for (let index = 0; index < 81; index += 1) {
    const [row, column] = [Math.floor(index / 9), index % 9];
    const [[x, y], [rightX, rightY], [belowX, belowY]] = [0, 1, 10].map((step) => {
      const [across, down] = mesh[row * 10 + column + step];
      return [across * bitmap.width, down * bitmap.height];
    });
    const toPicture = new DOMMatrix([rightX - x, rightY - y, belowX - x, belowY - y, x, y]);
    context.save();
    context.beginPath();
    context.rect(column * CELL, row * CELL, CELL, CELL);
    context.clip();
    context.setTransform(new DOMMatrix().scale(CELL).translate(column, row).multiply(toPicture.inverse()));
    context.drawImage(bitmap, 0, 0);
    context.restore();
  }
  return canvas;
}
