// The game's clock. It runs while the puzzle is unsolved and in sight.

import { h } from '../shell/dom.js';
import { clockTime } from '../shell/words.js';
import { settings } from '../storage/settings.js';
import { game } from './game.js';

/** After this long without a touch or a key, the player has gone away. */
const IDLE_MILLISECONDS = 15 * 60_000;
/** A longer gap between two ticks means that the device slept. */
const LONGEST_TICK = 5;

export function clock() {
  const element = h('span', { class: 'clock', role: 'timer', 'aria-label': 'Time played' });
  let [ticked, touched] = [performance.now(), performance.now()];
  function show() {
    element.textContent = clockTime(game.seconds);
    element.hidden = !settings.value.showClock;
  }
  function tick() {
    const [before, now] = [ticked, (ticked = performance.now())];
    if (!element.isConnected || document.hidden || game.now.solved || now - touched > IDLE_MILLISECONDS)
      return;
    game.tick(Math.min((now - before) / 1000, LONGEST_TICK));
    show();
  }
  setInterval(tick, 500);
  for (const type of ['pointerdown', 'keydown', 'visibilitychange']) {
    addEventListener(type, () => (touched = performance.now()), { capture: true });
  }
  for (const type of ['visibilitychange', 'pagehide', 'hashchange'])
    addEventListener(type, () => game.saveClock());
  game.watch(show);
  settings.watch(show);
  show();
  return element;
}
