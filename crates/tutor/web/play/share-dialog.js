// The position as a link, as text in another format, or as a picture.

import { ask, isStatic } from '../engine/client.js';
import { button, choice, openDialog } from '../shell/controls.js';
import { assign, fill, h } from '../shell/dom.js';
import { describe } from '../shell/notices.js';
import { game, standing } from './game.js';
import { linkTo } from './link.js';
import { savePicture } from './picture.js';

/** A game has an id, and a puzzle that is being set has none. @typedef {Protocol.Standing & import('../storage/history.js').State & { id?: string }} Shared */

const FORMATS = [
  ['kitewing', 'Link to this tutor'],
  ['line', '81 digits'],
  ['marks', 'Pencil-mark grid, for forums'],
  ['hodoku', 'HoDoKu'],
  ['sudokuwiki', 'SudokuWiki link'],
  ['sudoku-coach', 'sudoku.coach link'],
  ['sudokupad', 'SudokuPad link'],
  ['fpuzzles', 'f-puzzles JSON'],
];

/** @param {import('./stage.js').Shown | null} shown The step on the board, if there is one. */
export function openShareDialog(shown) {
  /** @param {'png' | 'svg'} type */
  const save = (type) => button(`Save as ${type.toUpperCase()}`, () => savePicture(shown, type));
  openDialog(
    'Share',
    textForm(game.now, game.saved.title),
    h('h3', {}, shown ? 'A picture of this step' : 'A picture of the board'),
    h('div', { class: 'row' }, save('png'), save('svg')),
  );
}

/**
 * @param {Shared} state
 * @param {string} name
 */
export function textForm(state, name) {
  const format = h(
    'select',
    { onchange: update },
    FORMATS.map(([value, name]) => h('option', { value }, name)),
  );
  const text = h('textarea', { readonly: true, 'aria-label': 'Text to share' });
  text.addEventListener('focus', () => text.select());
  const remark = h('p', { class: 'muted', role: 'status' });
  let [part, turn] = ['position', 0];

  async function update() {
    const [mine, to] = [++turn, format.value];
    const written = await write(state, { to, name }, part === 'puzzle').catch((error) => ({
      text: '',
      remark: describe(error),
    }));
    if (mine !== turn) return;
    text.value = written.text;
    assign(text, to === 'marks' ? { wrap: 'off', rows: 13 } : { wrap: 'soft', rows: 4 });
    fill(remark, written.remark);
  }

  async function copy() {
    text.select();
    try {
      await navigator.clipboard.writeText(text.value);
      fill(remark, 'Copied.');
    } catch {
      fill(remark, 'This browser does not let the page copy. The text is selected for you to copy.');
    }
  }

  const parts = choice(
    'What to share',
    [
      ['position', 'My position'],
      ['puzzle', 'Just the puzzle'],
    ],
    part,
    (chosen) => {
      part = chosen;
      return update();
    },
  );
  update();
  return [
    'id' in state && parts,
    h('label', { class: 'field' }, 'Format', format),
    text,
    remark,
    button('Copy', copy, { kind: 'primary' }),
  ];
}

/**
 * @param {Shared} now
 * @param {{ to: string, name: string }} request The id of a format, and the puzzle's name.
 * @param {boolean} fromStart
 */
async function write(now, { to, name }, fromStart) {
  const state = fromStart ? { ...(await standing(now.sheet, 'restart')), colors: {} } : now;
  const { text, losses } = await ask('convert', { position: state.position, to, name });
  if (to === 'kitewing') {
    const remark = isStatic
      ? ''
      : 'Anyone who cannot reach this server can paste the link into their own Kitewing.';
    return { text: await linkTo(text.trim(), state), remark };
  }
  const lost = losses.map(({ description }) => description).join(' or ');
  return { text, remark: lost && `This format does not keep ${lost}.` };
}
