// The help panel: its tabs, and starting afresh when the position changes.

import { game } from '../play/game.js';
import { tabs } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { settings } from '../storage/settings.js';
import { allSteps } from './all-steps.js';
import { Desk } from './desk.js';
import { hints } from './hint.js';
import { solution } from './solution.js';
import { whyNot } from './why.js';

/**
 * @typedef {object} Tab
 * @property {() => unknown} [advance] What H does.
 * @property {() => boolean} [survives] Whether what it shows outlasts the move just made.
 */

const NAMES = ['Hint', 'Why not?', 'All steps', 'Solution'];

/**
 * @param {import('../play/stage.js').Stage} stage
 * @param {AbortSignal} signal
 * @param {import('../play/open.js').Handover} [handover]
 */
export function helpPanel(stage, signal, handover) {
  let chosen = 0;
  /** @type {Desk | undefined} */
  let desk;
  /** @type {Tab | void} */
  let tab;
  const { list, panel, select } = tabs('Help', NAMES, (index) => {
    desk?.close();
    const opened = (desk = new Desk(stage, panel, reset));
    chosen = index;
    tab = [() => hints(opened, handover), whyNot, allSteps, solution][index](opened);
    handover = undefined;
  });

  // Colors change the game, but nothing that the panel says.
  const facts = () => JSON.stringify([game.now.sheet, game.now.position, settings.value.techniquesOff]);
  let known = facts();
  function onChange() {
    if (known === facts()) return;
    known = facts();
    if (!tab?.survives?.()) reset();
  }

  function reset() {
    const hadFocus = panel.contains(document.activeElement);
    select(0);
    if (hadFocus) desk?.focus();
  }

  function hint() {
    if (chosen !== 0) select(0);
    tab?.advance?.();
  }

  game.watch(onChange, signal);
  settings.watch(onChange, signal);
  signal.addEventListener('abort', () => desk?.close());
  select(0);
  return { element: h('section', { class: 'help card', 'aria-label': 'Get unstuck' }, list, panel), hint, reset };
}
