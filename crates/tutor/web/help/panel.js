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
const [HINT, ALL_STEPS] = [0, 2];

/**
 * @param {import('../play/stage.js').Stage} stage
 * @param {AbortSignal} signal
 * @param {import('../play/open.js').Handover} [handover]
 */
export function helpPanel(stage, signal, handover) {
  let chosen = HINT;
  /** @type {Desk | undefined} */
  let desk;
  /** @type {Tab | void} */
  let tab;
  const { list, panel, select } = tabs('Help', NAMES, (index) => {
    desk?.close();
    const opened = (desk = new Desk(stage, panel, () => reset()));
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
    if (!tab?.survives?.()) reset(chosen === ALL_STEPS && !game.now.solved ? chosen : HINT);
  }

  function reset(next = HINT) {
    const hadFocus = panel.contains(document.activeElement);
    select(next);
    if (hadFocus) desk?.focus();
  }

  async function hint() {
    // A move still on its way would put the hint away again.
    await game.settle();
    if (chosen !== HINT) select(HINT);
    tab?.advance?.();
  }

  game.watch(onChange, signal);
  settings.watch(onChange, signal);
  signal.addEventListener('abort', () => desk?.close());
  select(HINT);
  return {
    element: h('section', { class: 'help card', 'aria-label': 'Get unstuck' }, list, panel),
    hint,
    reset,
  };
}
