// The Play page: a board, a keypad and the help panel.

import { ask, EngineError } from '../engine/client.js';
import { setup } from '../engine/setup.js';
import { helpPanel } from '../help/panel.js';
import { h } from '../shell/dom.js';
import { describe, dismiss, notice } from '../shell/notices.js';
import { game } from './game.js';
import { header } from './header.js';
import { acceptPasteAndDrop } from './import.js';
import { keypad } from './keypad.js';
import { listenToKeys } from './keys.js';
import { openPuzzle, takeHandover } from './open.js';
import { Stage } from './stage.js';

/**
 * @param {import('../shell/router.js').Visit} visit
 * @returns {Promise<import('../shell/router.js').Page>}
 */
export async function render({ query, signal }) {
  const shared = query.get('p');
  if (shared !== null) await openLink(shared);
  await game.settle();
  if (game.isEmpty) await openPuzzle({ position: await read(setup.example), title: 'Sample puzzle' });
  signal.throwIfAborted();

  const stage = new Stage(signal);
  const help = helpPanel(stage, signal, takeHandover());
  listenToKeys(stage, help, signal);
  acceptPasteAndDrop(signal);
  const table = h('div', { class: 'play-board' }, stage.board.element);
  const content = h(
    'div',
    { class: 'play' },
    header(stage, signal),
    table,
    keypad(stage, signal),
    help.element,
  );
  return { title: 'Play', content };
}

/** @param {string} position */
const read = (position) => ask('apply', { position });

/** @param {string} code */
async function openLink(code) {
  const { puzzles, errors } = await ask('tutor.read', { bytes: [...new TextEncoder().encode(code)] });
  if (puzzles.length === 0) {
    notice('link', `This link could not be opened. ${describe(new EngineError(errors[0]))}`);
    return;
  }
  await openPuzzle({ position: puzzles[0].position, title: puzzles[0].name ?? 'Shared puzzle' });
  dismiss('link');
  // A reload must not open the link again, over the moves made since.
  history.replaceState(null, '', '#/play');
}
