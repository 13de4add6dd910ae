// Lets the player drag four handles to the corners of a grid.

import { button } from '../shell/controls.js';
import { assign, h, s } from '../shell/dom.js';

/** @import { Share } from './scanner.js' */

const NAMES = ['Top left', 'Top right', 'Bottom right', 'Bottom left'];
/** @type {Share[]} */
const START = [
  [0.15, 0.15],
  [0.85, 0.15],
  [0.85, 0.85],
  [0.15, 0.85],
];
/** @type {Record<string, Share | undefined>} */
const NUDGES = { ArrowLeft: [-0.01, 0], ArrowRight: [0.01, 0], ArrowUp: [0, -0.01], ArrowDown: [0, 0.01] };
const LONGEST_SIDE = 1400;

/**
 * @param {ImageBitmap} bitmap
 * @param {Share[] | undefined} start
 * @param {(corners: Share[]) => unknown} onRead
 * @param {() => unknown} [onBack]
 */
export function cornerPicker(bitmap, start, onRead, onBack) {
  const corners = [...(start ?? START)];
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [bitmap.width, bitmap.height].map((side) => Math.ceil(side * scale));
  const canvas = h('canvas', { width, height, role: 'img', 'aria-label': 'Your picture' });
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0, width, height);
  const outline = s('polygon');
  const handles = NAMES.map((name) => h('button', { type: 'button', 'aria-label': `${name} corner` }));
  const overlay = s('svg', { viewBox: '0 0 1 1', preserveAspectRatio: 'none', 'aria-hidden': true }, outline);
  const frame = h('div', { class: 'corners' }, canvas, overlay, handles);
  frame.style.setProperty('--shape', String(width / height));

  /**
   * @param {number} index
   * @param {Share} to
   */
  function move(index, to) {
    const [x, y] = to.map((share) => Math.min(1, Math.max(0, share)));
    corners[index] = [x, y];
    Object.assign(handles[index].style, { left: `${x * 100}%`, top: `${y * 100}%` });
    assign(outline, { points: corners.join(' ') });
  }

  handles.forEach((handle, index) => {
    move(index, corners[index]);
    handle.addEventListener('pointerdown', ({ pointerId }) => handle.setPointerCapture(pointerId));
    handle.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
      const box = canvas.getBoundingClientRect();
      if (handle.hasPointerCapture(pointerId))
        move(index, [(clientX - box.left) / box.width, (clientY - box.top) / box.height]);
    });
    handle.addEventListener('keydown', (event) => {
      const nudge = NUDGES[event.key];
      if (!nudge) return;
      event.preventDefault();
      move(index, [corners[index][0] + nudge[0], corners[index][1] + nudge[1]]);
    });
  });
  const actions = [
    button('Read this area', () => onRead(clockwise(corners)), { kind: 'primary' }),
    onBack && button('Back', onBack),
  ];
  return [
    h('p', {}, 'Drag the four handles to the corners of the grid.'),
    frame,
    h('div', { class: 'row' }, actions),
  ];
}

/**
 * The corners in order around their middle, however the handles were crossed.
 * @param {Share[]} corners
 */
function clockwise(corners) {
  const [x, y] = [0, 1].map((axis) => corners.reduce((sum, corner) => sum + corner[axis], 0) / 4);
  const angle = (/** @type {Share} */ corner) => Math.atan2(corner[1] - y, corner[0] - x);
  return corners.toSorted((a, b) => angle(a) - angle(b));
}
