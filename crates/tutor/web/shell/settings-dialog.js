// The settings, the keys, and export and import.

import { exportAll, importAll } from '../storage/backup.js';
import { settings } from '../storage/settings.js';
import { button, choice, fileButton, openDialog, toggle } from './controls.js';
import { fill, h } from './dom.js';
import { describe } from './notices.js';
import { count } from './words.js';

const KEYS = [
  ['← ↑ → ↓', 'Move'],
  ['1–9', 'Enter a digit'],
  ['Backspace', 'Clear the cell (also Delete)'],
  ['C, 1–9', 'Add or remove a candidate (also Shift with the digit)'],
  ['N', 'Stay on candidates, or go back to digits'],
  ['K', 'Color: Enter paints the cell, 1–9 a candidate'],
  ['A', 'Fill in all candidates'],
  ['F, 1–9', 'Highlight a digit'],
  ['B', 'Highlight two-candidate cells'],
  ['H', 'Hint, then more of it'],
  ['Ctrl+Z', 'Undo (with Shift, redo)'],
  ['Esc', 'Put the hint and highlights away'],
];

export function openSettings() {
  const choices = h('div', { class: 'stack' }, preferences());
  const keys = KEYS.flatMap(([key, use]) => [h('dt', {}, h('kbd', {}, key)), h('dd', {}, use)]);
  openDialog(
    'Settings',
    choices,
    h('h3', {}, 'Your data'),
    h('p', { class: 'muted' }, 'Your games and your progress are kept in this browser, and nowhere else.'),
    backup(() => fill(choices, preferences())),
    h('h3', {}, 'Keys'),
    h('dl', { class: 'keys' }, keys),
  );
}

function preferences() {
  /** @type {[typeof settings.value.theme, string][]} */
  const themes = [
    ['system', 'Automatic'],
    ['light', 'Light'],
    ['dark', 'Dark'],
  ];
  const { theme, showPeers, showClock } = settings.value;
  return [
    choice('Theme', themes, theme, (theme) => settings.change({ theme })),
    toggle('Shade what the selected cell sees', showPeers, (on) => settings.change({ showPeers: on })),
    toggle('Show the clock', showClock, (on) => settings.change({ showClock: on })),
  ];
}

/** @param {() => unknown} onImported */
function backup(onImported) {
  const outcome = h('p', { role: 'status', class: 'muted' });
  /** @param {File} file */
  async function restore(file) {
    try {
      const games = await importAll(file);
      fill(
        outcome,
        `Imported. My puzzles has its ${count(games, 'game')} beside your own, and your progress was merged.`,
      );
      onImported();
    } catch (error) {
      fill(outcome, `Nothing was imported. ${describe(error)}`);
    }
  }
  return [h('div', { class: 'row' }, button('Export', exportAll), fileButton('Import', restore)), outcome];
}
