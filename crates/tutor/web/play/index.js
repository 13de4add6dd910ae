// The Play page: a board, a keypad and the help panel.

import { ask } from '../engine/client.js';
import { setup } from '../engine/setup.js';
import { helpPanel } from '../help/panel.js';
import { fill, h } from '../shell/dom.js';
import { game } from './game.js';
import { header, warnOfWrittenRules } from './header.js';
import { keypad } from './keypad.js';
import { listenToKeys } from './keys.js';
import { openPuzzle } from './open.js';
import { Stage } from './stage.js';

/**
 * It is made once, so that a visit to a lesson loses no hint, and no place in a solution.
 * @type {{ stage: Stage, help: ReturnType<typeof helpPanel> } | undefined}
 */
let page;

/**
 * @param {import('../shell/router.js').Visit} visit
 * @returns {Promise<import('../shell/router.js').Page>}
 */
export async function render({ query, signal }) {
  const opened = open(query);
  // A page that is in sight already must hear keys from the moment that it shows the new game.
  if (!page) await opened;
  signal.throwIfAborted();
  const { stage, help } = (page ??= build());
  listenToKeys(stage, help, signal);
  acceptPasteAndDrop(signal);
  warnOfWrittenRules(signal);
  await opened;
  return { title: 'Play', content: stage.element, onShown: help.returnToPlace };
}

/**
 * Takes the link's game in hand, or else the last one, or else the sample.
 * @param {URLSearchParams} query
 */
async function open(query) {
  // A reload must not open the link again.
  if (query.has('p') && (await (await import('./link.js')).openLink(query)))
    history.replaceState(null, '', '#/play');
  if (!(await game.resume())) {
    await openPuzzle({ position: await ask('apply', { position: setup.example }), title: 'Sample puzzle' });
  }
}

function build() {
  const stage = new Stage();
  const help = helpPanel(stage);
  fill(
    stage.element,
    header(stage),
    h('div', { class: 'play-board' }, stage.board.element),
    keypad(stage),
    help.element,
  );
  return { stage, help };
}

/** @param {AbortSignal} signal */
function acceptPasteAndDrop(signal) {
  /**
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  async function receive(event, data) {
    const [file] = data?.files ?? [];
    // Left alone, the browser would leave the page to show a dropped file.
    if (file) event.preventDefault();
    if (!data || document.querySelector('dialog[open]')) return;
    event.preventDefault();
    const source = file ?? new Blob([data.getData('text/plain')]);
    await (await import('./import.js')).openGiven(source);
  }
  addEventListener('paste', (event) => receive(event, event.clipboardData), { signal });
  addEventListener('drop', (event) => receive(event, event.dataTransfer), { signal });
  addEventListener('dragover', (event) => event.preventDefault(), { signal });
}
