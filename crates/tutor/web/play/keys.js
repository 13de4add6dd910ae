// The keyboard on the Play page. The settings dialog lists these keys.

import { announce } from '../shell/notices.js';
import { game } from './game.js';
import { MODE_NAMES } from './hand.js';

/** @import { Mode } from './hand.js' */

/** These use the arrow keys themselves. */
const HAS_ARROWS = '[role=tab], [type=radio], .help-body, .scroller, .scroller *, [role=gridcell]';

/**
 * @param {import('./stage.js').Stage} stage
 * @param {{ hint: () => void, reset: () => void }} help
 * @param {AbortSignal} signal
 */
export function listenToKeys(stage, help, signal) {
  const { board, hand } = stage;
  /** @param {Mode} mode */
  const next = (mode) => {
    hand.change({ once: hand.once === mode ? null : mode });
    announce(hand.once ? 'Which digit?' : 'Cancelled.');
  };
  /** @param {Mode} mode */
  const stay = (mode) => {
    hand.change({ mode: hand.mode === mode ? 'digit' : mode, once: null });
    announce(`${MODE_NAMES[hand.mode]} mode`);
  };
  /** @type {Map<string, () => unknown>} */
  const actions = new Map(
    Object.entries({
      backspace: () => hand.erase(),
      delete: () => hand.erase(),
      c: () => next('note'),
      f: () => next('find'),
      n: () => stay('note'),
      k: () => stay('color'),
      a: () => hand.fill(),
      b: () => hand.change({ pairs: !hand.pairs }),
      h: () => help.hint(),
      escape: () => {
        hand.change({ once: null, highlight: 0, pairs: false });
        help.reset();
      },
    }),
  );

  /** @param {KeyboardEvent} event */
  function actionFor({ key, code, shiftKey, ctrlKey, metaKey, altKey, target }) {
    const name = key.toLowerCase();
    if (altKey) return undefined;
    if (ctrlKey || metaKey) {
      if (name !== 'z' && name !== 'y') return undefined;
      return () => game.travel(name === 'y' || shiftKey ? 1 : -1);
    }
    // Some layouts need Shift for a digit, so the character comes before the key's place.
    if (/^[1-9]$/.test(key)) return () => hand.press(Number(key));
    if (shiftKey && /^Digit[1-9]$/.test(code)) return () => hand.press(Number(code.at(-1)), 'note');
    const isArrow = key.startsWith('Arrow') && !(/** @type {Element} */ (target).matches(HAS_ARROWS));
    return isArrow ? () => board.move(key) : actions.get(name);
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const action = document.querySelector('dialog[open]') ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  addEventListener('keydown', onKey, { signal, capture: true });
}
