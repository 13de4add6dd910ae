// The setter's tools, for mouse and touch.

import { digitKeys, fitKeys } from '../board/pad.js';
import { button, choice } from '../shell/controls.js';
import { fill, h } from '../shell/dom.js';
import { sketch, travel, work } from './draft.js';
import { openGridDialog } from './grid-dialog.js';
import { DOTS, LINES } from './pen.js';

/** @import { Pen, Tool } from './pen.js' */

/** @type {[Tool, string][]} */
const TOOLS = [
  ['digit', 'Given'],
  ['cage', 'Cage'],
  ['region', 'Region'],
  ['line', 'Line'],
  ['dot', 'Dot'],
];

/**
 * What to do next with the tool in hand.
 * @param {Pen} pen
 */
function advice({ tool, cells, sum, line }) {
  const start =
    { thermometer: 'its bulb', 'slow-thermometer': 'its bulb', arrow: 'its circle' }[line] ?? 'one end';
  const words = {
    digit: 'Choose a cell, then its digit.',
    cage: cells.length
      ? `Type its sum, then Add${sum ? `: ${sum}` : '.'}`
      : 'Drag over a cage’s cells, or tap them.',
    region: `Drag over a region, or tap: ${cells.length} of ${sketch().rules.size} cells.`,
    line: `Drag from ${start}, or tap and Add.`,
    dot: 'Tap two cells side by side.',
  };
  return words[tool];
}

/**
 * @param {import('../board/board.js').Board} board
 * @param {Pen} pen
 */
export function keypad(board, pen) {
  const modes = choice('What to draw', TOOLS, pen.tool, (tool) => pen.choose(tool));
  const digits = digitKeys((digit) => pen.press(digit));
  const zero = digits.appendChild(
    h('button', { type: 'button', onclick: () => pen.press(0) }, h('span', {}, 0)),
  );
  const lines = h(
    'select',
    { 'aria-label': 'Kind of line' },
    Object.entries(LINES).map(([value, name]) => h('option', { value }, name)),
  );
  lines.addEventListener('change', () => pen.set({ line: lines.value }));
  const dots = choice(
    'Kind of dot',
    Object.keys(DOTS).map((name) => [name, name]),
    pen.dot,
    (dot) => pen.set({ dot }),
  );
  const tools = {
    undo: button('Undo', () => pen.undo(), { kind: 'quiet', icon: 'undo' }),
    redo: button('Redo', () => travel(1), { kind: 'quiet', icon: 'redo' }),
    erase: button('Erase', () => pen.erase(), { kind: 'quiet', icon: 'erase' }),
    grid: button('Grid', openGridDialog, { kind: 'quiet', icon: 'sliders' }),
    add: button('Add', () => pen.finish(), { kind: 'primary', icon: 'check' }),
  };
  const line = h('p', { class: 'cage-line' });
  const parts = [
    modes,
    line,
    h('div', { class: 'set-options' }, digits, lines, dots),
    h('div', { class: 'tools' }, Object.values(tools)),
  ];
  const element = h('section', { class: 'keypad card', 'aria-label': 'Keypad' }, parts);
  element.addEventListener(
    'click',
    ({ detail, target }) =>
      detail &&
      target !== lines &&
      board.selected &&
      setTimeout(() => document.querySelector('dialog[open]') ?? board.focus()),
  );

  function update() {
    const { tool } = pen;
    for (const radio of modes.querySelectorAll('input')) radio.checked = radio.value === tool;
    fitKeys(digits, tool === 'cage' ? 9 : sketch().rules.size);
    [digits.hidden, zero.hidden] = [tool !== 'digit' && tool !== 'cage', tool !== 'cage'];
    [lines.hidden, dots.hidden] = [tool !== 'line', tool !== 'dot'];
    tools.undo.disabled = work.value.at === 0 && pen.cells.length === 0;
    tools.redo.disabled = work.value.at === work.value.sketches.length - 1;
    tools.add.disabled = !pen.canFinish;
    fill(line, advice(pen));
  }
  return { element, update };
}
