// Saves a picture of the board.

import { viewBoxOf } from '../board/geometry.js';
import { drawSheet } from '../board/sheet-picture.js';
import { ask } from '../engine/client.js';
import { assign, download, h } from '../shell/dom.js';
import { game } from './game.js';

const PIXELS_PER_UNIT = 2;
const MARGIN = 4;
const PRESENTATION =
  'fill fill-opacity stroke stroke-width stroke-dasharray font-family font-size font-weight text-anchor';

/**
 * @param {import('./stage.js').Shown | null} shown A step, or else the player's sheet.
 * @param {'png' | 'svg'} type
 */
export async function savePicture(shown, type) {
  const file = new Blob([shown ? (await ask('draw', shown)).svg : sheetSvg()], { type: 'image/svg+xml' });
  download(`sudoku.${type}`, type === 'svg' ? file : await rasterize(file));
}

/** The sheet with its notes and colors, and the page's styles written into it. */
function sheetSvg() {
  const { sheet, colors } = game.now;
  const picture = drawSheet(sheet, { colors });
  const [left, top, width, height] = viewBoxOf(picture).map(
    (it, index) => it + (index < 2 ? -1 : 2) * MARGIN,
  );
  assign(picture, { viewBox: `${left} ${top} ${width} ${height}`, width, height });
  document.body.append(picture);
  for (const part of picture.querySelectorAll('*')) {
    const style = getComputedStyle(part);
    for (const name of PRESENTATION.split(' ')) part.setAttribute(name, style.getPropertyValue(name));
  }
  picture.remove();
  return new XMLSerializer().serializeToString(picture);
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
