// Everything that the keys do, for mouse and touch.

import { DIGITS } from '../board/cells.js';
import { COLORS } from '../board/sheet-picture.js';
import { button, choice } from '../shell/controls.js';
import { assign, h, s } from '../shell/dom.js';
import { game } from './game.js';
import { MODE_NAMES } from './hand.js';

/** @import { Hand, Mode } from './hand.js' */

const MODES = /** @type {[Mode, string][]} */ (Object.entries(MODE_NAMES));

/**
 * @param {import('./stage.js').Stage} stage
 * @param {AbortSignal} signal
 */
export function keypad({ board, hand }, signal) {
  const modes = choice('What a digit does', MODES, hand.mode, (mode) => hand.change({ mode, once: null }));
  const digits = digitKeys((digit) => hand.press(digit));
  const palette = paletteRow(hand);
  const tools = {
    undo: button('Undo', () => game.travel(-1), { kind: 'quiet', icon: 'undo' }),
    redo: button('Redo', () => game.travel(1), { kind: 'quiet', icon: 'redo' }),
    erase: button('Erase', () => hand.erase(), { kind: 'quiet', icon: 'erase' }),
    fill: button('Fill in', () => game.edit('fill'), { kind: 'quiet', icon: 'fill' }),
    pairs: button('Pairs', () => hand.change({ pairs: !hand.pairs }), { kind: 'quiet', icon: 'pair' }),
  };
  assign(tools.fill, {
    title: 'Fill in all candidates, or clear them (A)',
    'aria-label': 'Fill in candidates',
  });
  assign(tools.pairs, { title: 'Highlight cells with two candidates (B)' });
  const parts = [modes, palette, digits, h('div', { class: 'tools' }, Object.values(tools))];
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
    for (const digit of DIGITS) {
      const left = 10 - game.now.sheet.values.split(String(digit)).length;
      const state = { 'data-left': left > 0 ? left : '✓', 'data-lit': digit === hand.highlight };
      assign(digits.children[digit - 1], {
        ...state,
        'aria-pressed': mode === 'find' ? state['data-lit'] : null,
      });
    }
  }
  hand.watch(update, signal);
  game.watch(update, signal);
  update();
  return pad;
}

/** @param {(digit: number) => unknown} onPress */
export function digitKeys(onPress) {
  const keys = DIGITS.map((digit) => {
    const attributes = { type: 'button', 'aria-label': digit, onclick: () => onPress(digit) };
    const key = h('button', attributes, h('span', {}, digit));
    key.style.setProperty('--row', String(Math.ceil(digit / 3)));
    key.style.setProperty('--column', String(((digit - 1) % 3) + 1));
    return key;
  });
  return h('div', { class: 'digits' }, keys);
}

/** @param {Hand} hand */
function paletteRow(hand) {
  /** @type {[string, import('../shell/dom.js').Child][]} */
  const swatches = COLORS.map(({ name, tone, path }, index) => {
    const shape = s('path', { class: `kw-mark ${tone}`, d: `M14 14${path}` });
    return [String(index + 1), s('svg', { viewBox: '0 0 28 28', role: 'img', 'aria-label': name }, shape)];
  });
  /** @type {[Hand['paints'], string][]} */
  const targets = [
    ['cells', 'Cells'],
    ['candidates', 'Candidates'],
  ];
  return h(
    'div',
    { class: 'palette' },
    choice('Color', swatches, '1', (color) => hand.change({ color: Number(color) }), 'swatches'),
    choice('What a click paints', targets, hand.paints, (paints) => hand.change({ paints })),
    button('Clear all colors', () => game.paint(() => ({})), {
      kind: 'quiet small icon-only',
      icon: 'close',
    }),
  );
}
