// Everything that the keys do, for mouse and touch.

import { DIGITS, sizeOf } from '../board/cells.js';
import { digitKeys, fitKeys, paletteRow } from '../board/pad.js';
import { button, choice } from '../shell/controls.js';
import { assign, h } from '../shell/dom.js';
import { cageLine } from './cage-line.js';
import { game } from './game.js';
import { MODE_NAMES } from './hand.js';

/** @import { Mode } from './hand.js' */

const MODES = /** @type {[Mode, string][]} */ (Object.entries(MODE_NAMES));

/** @param {import('./stage.js').Stage} stage */
export function keypad({ board, hand }) {
  const modes = choice('What a digit does', MODES, hand.mode, (mode) => hand.change({ mode, once: null }));
  const digits = digitKeys((digit) => hand.press(digit));
  const palette = paletteRow(
    (fields) => hand.change(fields),
    () => game.paint(() => ({})),
  );
  const tools = {
    undo: button('Undo', () => game.travel(-1), { kind: 'quiet', icon: 'undo' }),
    redo: button('Redo', () => game.travel(1), { kind: 'quiet', icon: 'redo' }),
    erase: button('Erase', () => hand.erase(), { kind: 'quiet', icon: 'erase' }),
    fill: button('Fill in', () => hand.fill(), { kind: 'quiet', icon: 'fill' }),
    pairs: button('Pairs', () => hand.change({ pairs: !hand.pairs }), { kind: 'quiet', icon: 'pair' }),
  };
  assign(tools.fill, {
    title: 'Fill in all candidates, or clear them (A)',
    'aria-label': 'Fill in candidates',
  });
  assign(tools.pairs, { title: 'Highlight cells with two candidates (B)' });
  const parts = [cageLine(board), modes, palette, digits, h('div', { class: 'tools' }, Object.values(tools))];
  const pad = h('section', { class: 'keypad card', 'aria-label': 'Keypad' }, parts);
  // After a click, the arrow keys should still move on the board.
  pad.addEventListener('click', ({ detail }) => detail && board.selected && setTimeout(() => board.focus()));

  function update() {
    const mode = (pad.dataset.mode = hand.once ?? hand.mode);
    for (const radio of modes.querySelectorAll('input')) radio.checked = radio.value === mode;
    palette.hidden = mode !== 'color';
    tools.undo.disabled = !game.canUndo;
    tools.redo.disabled = !game.canRedo;
    assign(tools.pairs, { 'aria-pressed': hand.pairs });
    const size = sizeOf(game.now.sheet);
    fitKeys(digits, size);
    for (const digit of DIGITS) {
      const left = size + 1 - game.now.sheet.values.split(String(digit)).length;
      const state = { 'data-left': left > 0 ? left : '✓', 'data-lit': digit === hand.highlight };
      assign(digits.children[digit - 1], {
        ...state,
        'aria-pressed': mode === 'find' ? state['data-lit'] : null,
      });
    }
  }
  hand.watch(update);
  game.watch(update);
  update();
  return pad;
}
