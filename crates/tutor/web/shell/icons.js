// Line icons on a grid of 24.

import { s } from './dom.js';

const PATHS = {
  undo: 'M9 14 4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  redo: 'm15 14 5-5-5-5M20 9H10a5.5 5.5 0 0 0 0 11h3',
  erase: 'M9 5h11a1 1 0 0 1 1 1v12a1 1 0 0 1-1 1H9l-6-7zM12 9.5l5 5M17 9.5l-5 5',
  pencil: 'm4 20 1-4.5L16 4.5a2.4 2.4 0 0 1 3.5 3.5l-11 11zM14 6.5l3.5 3.5',
  fill: 'M5 5h1M11.5 5h1M18 5h1M5 12h1M11.5 12h1M18 12h1M5 19h1M11.5 19h1M18 19h1',
  pair: 'M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8.5 9h1M14.5 15h1',
  drop: 'M12 3c4 4.5 6.5 7.7 6.5 11.3a6.5 6.5 0 0 1-13 0C5.5 10.7 8 7.5 12 3z',
  bulb: 'M9.5 21h5M9 17.5c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8z',
  plus: 'M12 5v14M5 12h14',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v7a1 1 0 0 0 1 1h12a1 1 0 0 0 1-1v-7',
  restart: 'M4 4v5h5M4.6 9A8 8 0 1 1 4 13',
  sliders: 'M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5',
  close: 'm6 6 12 12M18 6 6 18',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  left: 'm14.5 6-6 6 6 6',
  right: 'm9.5 6 6 6-6 6',
  book: 'M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zv13',
  play: 'M7 4.5v15l12-7.5z',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20',
  trash: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13M10 11v5M14 11v5',
  warning: 'M12 4 2.5 20h19zM12 10v4.5M12 17.2v.3',
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: `icon icon-${name}`, viewBox: '0 0 24 24', 'aria-hidden': true };
  return s('svg', attributes, s('path', { d: PATHS[name] }));
}
