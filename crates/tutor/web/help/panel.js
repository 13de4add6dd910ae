// The help panel: its tabs, and starting afresh when the position changes.

import { game } from '../play/game.js';
import { tabs } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { settings } from '../storage/settings.js';
import { Desk } from './desk.js';
import { hints } from './hint.js';

/**
 * @typedef {object} Tab
 * @property {() => unknown} [advance] What H does.
 * @property {() => boolean} [survives] Whether what it shows outlasts the move just made.
 */

const NAMES = ['Hint', 'Why not?', 'All steps', 'Solution', 'Review'];
const [HINT, ALL_STEPS, REVIEW] = [0, 2, 4];
/** The tabs after the first, which load when they are asked for. */
const LATER = [
  () => import('./why.js'),
  () => import('./all-steps.js'),
  () => import('./solution.js'),
  () => import('./review.js'),
];

/** @param {import('../play/stage.js').Stage} stage */
export function helpPanel(stage) {
  let [chosen, isPutAway, scrolled] = [HINT, false, 0];
  /** @type {Desk | undefined} */
  let desk;
  /** @type {Tab | undefined} */
  let tab;
  const { list, panel, select } = tabs('Help', NAMES, async (index) => {
    desk?.close();
    const opened = (desk = new Desk(stage, panel, putAway));
    chosen = index;
    tab = index === HINT ? hints(opened, { isPutAway, review: () => reset(REVIEW) }) : undefined;
    const later = await LATER[index - 1]?.();
    if (!opened.signal.aborted) later?.open(opened);
  });

  // Colors change the game, but nothing that the panel says.
  const facts = () => JSON.stringify([game.now.id, game.now.sheet, settings.value.techniquesOff]);
  let [known, id] = [facts(), game.now.id];
  function onChange() {
    if (known === facts()) return;
    const isSameGame = id === game.now.id;
    [known, id, isPutAway] = [facts(), game.now.id, false];
    const { docked } = stage;
    // The keypad must not vanish under a finger.
    if (isSameGame && tab?.survives?.()) return stage.dock(docked);
    return reset(isSameGame && chosen === ALL_STEPS && !game.now.solved && docked === 'help' ? chosen : HINT);
  }

  function reset(next = HINT) {
    const hadFocus = panel.contains(document.activeElement);
    select(next);
    if (hadFocus) desk?.focus();
  }

  function putAway() {
    isPutAway = true;
    reset();
  }

  async function hint() {
    // A move still on its way would put the hint away again.
    await game.settle();
    if (chosen !== HINT) putAway();
    tab?.advance?.();
  }

  panel.addEventListener('scroll', () => (scrolled = panel.firstElementChild?.scrollTop ?? 0), {
    capture: true,
  });
  ignoreStrayClicks(panel);
  bringBackAdvice(list, stage);
  game.watch(onChange);
  settings.watch(onChange);
  select(HINT);
  return {
    element: h('section', { class: 'help card', 'aria-label': 'Get unstuck' }, list, panel),
    hint,
    reset: putAway,
    returnToPlace: () => panel.firstElementChild?.scrollTo(0, scrolled),
  };
}

/**
 * The second half of a double click must not press whatever has taken the first button's place.
 * @param {HTMLElement} panel
 */
function ignoreStrayClicks(panel) {
  /** @type {string | null | undefined} */
  let first;
  /** @param {MouseEvent} event */
  function onClick(event) {
    const label = /** @type {Element} */ (event.target).closest('button')?.textContent;
    if (event.detail === 2 && label !== first) event.stopPropagation();
    first = label;
  }
  panel.addEventListener('click', onClick, { capture: true });
}

/**
 * Where the keypad has taken the advice's place, a tap on its tab brings it back as it was.
 * @param {HTMLElement} tabList
 * @param {import('../play/stage.js').Stage} stage
 */
function bringBackAdvice(tabList, stage) {
  /** @param {MouseEvent} event */
  function onClick(event) {
    if (/** @type {Element} */ (event.target).ariaSelected !== 'true' || stage.docked === 'help') return;
    event.stopPropagation();
    stage.dock('help');
  }
  tabList.addEventListener('click', onClick, { capture: true });
}
