// My puzzles: today's puzzles, and every game that was begun.

import { emptyCells, sizeOf } from '../board/cells.js';
import { geometryOf, loadGeometry } from '../board/geometry.js';
import { openNewDialog } from '../play/header.js';
import { resumeGame } from '../play/open.js';
import { button, levelBadge, openDialog } from '../shell/controls.js';
import { fill, h, loadStyles, s } from '../shell/dom.js';
import { clockTime, count } from '../shell/words.js';
import { allGames, deleteGame, findGame, saveGame, watchGames } from '../storage/games.js';
import { stateAt } from '../storage/history.js';
import { dailyPuzzles } from './daily.js';

/** @import { SavedGame } from '../storage/games.js' */

await loadStyles(new URL('puzzles.css', import.meta.url));

/**
 * @param {import('../shell/router.js').Visit} visit
 * @returns {Promise<import('../shell/router.js').Page>}
 */
export async function render({ signal }) {
  const [daily, games] = [h('div', {}), h('div', { class: 'stack' })];
  /** They stay in the list until the page is left, so that they can be restored. @type {SavedGame[]} */
  const deleted = [];
  function update() {
    const gone = deleted.filter(({ id }) => !findGame(id));
    const all = [...allGames(), ...gone].sort((a, b) => b.played - a.played);
    const line = (/** @type {SavedGame} */ saved) =>
      gone.includes(saved) ? deletedLine(saved) : gameLine(saved, () => deleted.push(saved));
    const groups = [false, true].flatMap((solved) => {
      const members = all.filter((it) => it.solved === solved);
      const list = h('ul', { class: 'games card' }, members.map(line));
      return members.length ? [h('h2', {}, solved ? 'Solved' : 'In progress'), list] : [];
    });
    fill(daily, dailyPuzzles(signal));
    fill(
      games,
      groups.length ? groups : h('p', { class: 'muted' }, 'Every game that you begin is kept here.'),
    );
  }
  watchGames(update, signal);
  // A game that the engine refuses is still listed.
  await Promise.allSettled(allGames().map(({ start }) => loadGeometry(start.sheet)));
  update();
  const head = h(
    'header',
    { class: 'row' },
    h('h1', {}, 'My puzzles'),
    button('New puzzle', openNewDialog, { icon: 'plus' }),
  );
  return { title: 'My puzzles', content: h('div', { class: 'puzzles' }, head, daily, games) };
}

/**
 * @param {SavedGame} saved
 * @param {() => unknown} onDelete
 */
function gameLine(saved, onDelete) {
  const { title, level, seconds, solved, played } = saved;
  const { sheet } = stateAt(saved);
  const open = emptyCells(sheet).length;
  const facts = [
    sheet.layout !== 'classic' && (geometryOf(sheet)?.title ?? 'Variant'),
    !solved && `${count(open, 'cell')} to go`,
    seconds > 0 && clockTime(seconds),
    new Date(played).toLocaleDateString('en', { dateStyle: 'medium' }),
  ];
  const words = h(
    'span',
    { class: 'game-words' },
    h('strong', { dir: 'auto' }, title),
    h(
      'span',
      { class: 'row' },
      level && levelBadge(level),
      h('span', { class: 'muted' }, facts.filter(Boolean).join(' · ')),
    ),
  );
  const remove = () => {
    onDelete();
    deleteGame(saved.id);
    /** @type {HTMLElement | null} */ (document.querySelector(`[data-game="${saved.id}"] button`))?.focus();
  };
  return h(
    'li',
    { 'data-game': saved.id },
    h(
      'button',
      { type: 'button', class: 'resume', onclick: () => resumeGame(saved) },
      thumbnail(sheet),
      words,
    ),
    button('Rename', () => rename(saved), { kind: 'quiet icon-only', icon: 'pencil' }),
    button('Delete', remove, { kind: 'quiet icon-only', icon: 'trash' }),
  );
}

/** @param {SavedGame} saved */
function deletedLine(saved) {
  const restore = button('Restore', () => saveGame(saved), { kind: 'small' });
  return h(
    'li',
    { class: 'deleted', 'data-game': saved.id },
    h('span', { class: 'muted' }, `Deleted: ${saved.title}`),
    restore,
  );
}

/** @param {SavedGame} saved */
function rename(saved) {
  const input = h('input', { type: 'text', value: saved.title, maxlength: 200, dir: 'auto' });
  function save() {
    const title = input.value.trim();
    if (title) saveGame({ ...(findGame(saved.id) ?? saved), title });
    dialog.close();
  }
  input.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    save();
  });
  const dialog = openDialog(
    'Rename',
    h('label', { class: 'field' }, 'Name', input),
    button('Save', save, { kind: 'primary' }),
  );
  input.focus();
  input.select();
}

/** @param {Protocol.Sheet} sheet */
function thumbnail(sheet) {
  const [{ givens, values }, side] = [sheet, sizeOf(sheet) + 1];
  const squares = (/** @type {string} */ grid) =>
    [...grid]
      .map((digit, at) => (digit === '.' ? '' : `M${at % 9} ${Math.floor(at / 9)}h.85v.85h-.85z`))
      .join('');
  const layers = [s('path', { class: 'written', d: squares(values) }), s('path', { d: squares(givens) })];
  return s('svg', { class: 'thumbnail', viewBox: `-.6 -.6 ${side} ${side}`, 'aria-hidden': true }, layers);
}
