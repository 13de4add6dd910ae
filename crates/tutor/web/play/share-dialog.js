// The position as a link, as text in another format, or as a picture.

import { ask, isStatic } from '../engine/client.js';
import { button, choice, openDialog } from '../shell/controls.js';
import { fill, h } from '../shell/dom.js';
import { describe } from '../shell/notices.js';
import { sentence } from '../shell/words.js';
import { game } from './game.js';
import { savePicture, sheetAsShown } from './picture.js';

const FORMATS = [
  ['kitewing', 'Link to this tutor'],
  ['line', '81 digits'],
  ['marks', 'Pencil-mark grid, for forums'],
  ['hodoku', 'HoDoKu'],
  ['sudokuwiki', 'SudokuWiki link'],
  ['sudoku-coach', 'sudoku.coach link'],
  ['sudokupad', 'SudokuPad link'],
];

/** @param {import('./stage.js').Shown | null} shown The step on the board, if there is one. */
export function openShareDialog(shown) {
  const { sheet, position, title } = game.now;
  let part = 'position';
  const format = h('select', { onchange: update }, FORMATS.map(([value, name]) => h('option', { value }, name)));
  const text = h('textarea', { rows: 4, readonly: true, 'aria-label': 'Text to share', onfocus: () => text.select() });
  const remark = h('p', { class: 'muted', role: 'status' });
  let turn = 0;

  async function update() {
    const [mine, to] = [++turn, format.value];
    const start = part === 'puzzle' && (await ask('tutor.edit', { sheet, edit: 'restart' })).position;
    const request = ask('convert', { position: start || position, to, name: title });
    const written = await request.catch((error) => ({ text: '', losses: [{ description: describe(error) }] }));
    if (mine !== turn) return;
    const isLink = to === 'kitewing';
    text.value = (isLink ? `${location.origin}${location.pathname}#/play?p=` : '') + written.text.trim();
    text.wrap = to === 'marks' ? 'off' : 'soft';
    text.rows = to === 'marks' ? 13 : 4;
    const local = isLink && !isStatic && 'Anyone who cannot reach this server can paste the link into their own Kitewing.';
    const losses = written.losses.map(({ description }) => description).join('; ');
    fill(remark, local || (losses && sentence(losses)));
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

  /** @param {'png' | 'svg'} type */
  const save = (type) => button(`Save as ${type.toUpperCase()}`, () => savePicture(shown ?? sheetAsShown(), type));
  openDialog(
    'Share',
    choice('What to share', [['position', 'My position'], ['puzzle', 'Just the puzzle']], part, (chosen) => {
      part = chosen;
      return update();
    }),
    h('label', { class: 'field' }, 'Format', format),
    text,
    remark,
    button('Copy', copy, { kind: 'primary' }),
    h('h3', {}, shown ? 'A picture of this step' : 'A picture of the board'),
    h('div', { class: 'row' }, save('png'), save('svg')),
  );
  return update();
}
