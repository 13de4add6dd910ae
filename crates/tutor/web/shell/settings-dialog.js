// The settings, the keys, and export and import.

import { exportAll, importAll } from '../storage/backup.js';
import { settings } from '../storage/settings.js';
import { button, choice, fileButton, openDialog, toggle } from './controls.js';
import { assign, fill, h } from './dom.js';
import { describe } from './notices.js';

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

export function applyTheme() {
  const apply = () => {
    const { theme } = settings.value;
    assign(document.documentElement, { 'data-theme': theme === 'system' ? null : theme });
  };
  settings.watch(apply);
  apply();
}

export function settingsButton() {
  return button('Settings', open, { kind: 'quiet icon-only', icon: 'sliders' });
}

function open() {
  /** @type {[typeof settings.value.theme, string][]} */
  const themes = [
    ['system', 'Automatic'],
    ['light', 'Light'],
    ['dark', 'Dark'],
  ];
  const { theme, partialMarks, showPeers } = settings.value;
  const keys = KEYS.flatMap(([key, use]) => [h('dt', {}, h('kbd', {}, key)), h('dd', {}, use)]);
  openDialog(
    'Settings',
    choice('Theme', themes, theme, (theme) => settings.change({ theme })),
    toggle('I note only some candidates', partialMarks, (on) => settings.change({ partialMarks: on })),
    toggle('Shade what the selected cell sees', showPeers, (on) => settings.change({ showPeers: on })),
    h('h3', {}, 'Your data'),
    h('p', { class: 'muted' }, 'Your game and your progress are kept in this browser, and nowhere else.'),
    backup(),
    h('h3', {}, 'Keys'),
    h('dl', { class: 'keys' }, keys),
  );
}

function backup() {
  const outcome = h('p', { role: 'status', class: 'muted' });
  /** @param {File} file */
  async function restore(file) {
    try {
      await importAll(file);
      fill(outcome, 'Imported. Your progress was merged, and Undo brings your earlier game back.');
    } catch (error) {
      fill(outcome, `Nothing was imported. ${describe(error)}`);
    }
  }
  return [h('div', { class: 'row' }, button('Export', exportAll), fileButton('Import', restore)), outcome];
}
