// The puzzle's name and level, and what can be done with the puzzle as a whole.

import { button, levelBadge } from '../shell/controls.js';
import { fill, h } from '../shell/dom.js';
import { dismiss, notice, toast } from '../shell/notices.js';
import { game } from './game.js';
import { LAYOUT_NAMES } from './layouts.js';
import { openNewDialog } from './new-dialog.js';
import { openShareDialog } from './share-dialog.js';

/**
 * @param {import('./stage.js').Stage} stage
 * @param {AbortSignal} signal
 */
export function header(stage, signal) {
  const name = h('div', { class: 'play-name' });
  function update() {
    const { title, level, sheet } = game.now;
    const layout = sheet.layout !== 'classic' && h('span', { class: 'badge' }, LAYOUT_NAMES[sheet.layout]);
    fill(name, h('h1', { title, dir: 'auto' }, title), level && levelBadge(level), layout);
  }
  game.watch(update, signal);
  update();
  warnOfWrittenRules(signal);
  return h(
    'div',
    { class: 'play-header' },
    name,
    button('Restart', restart, { kind: 'quiet', icon: 'restart' }),
    button('Share', () => openShareDialog(stage.shown), { kind: 'quiet', icon: 'share' }),
    button('New puzzle', openNewDialog, { icon: 'plus' }),
  );
}

/**
 * Says so once whenever a puzzle comes up whose rules go beyond its layout.
 * @param {AbortSignal} signal
 */
function warnOfWrittenRules(signal) {
  let said = '';
  function update() {
    const { written_rules: rules, layout } = game.now.sheet;
    const applied = `Kitewing does not read prose, and applies only the ${LAYOUT_NAMES[layout]} rules.`;
    const text = rules ? `${applied} This puzzle’s say “${rules}”` : '';
    if (text && text !== said) notice('rules', text);
    if (!text) dismiss('rules');
    said = text;
  }
  game.watch(update, signal);
  signal.addEventListener('abort', () => dismiss('rules'));
  update();
}

async function restart() {
  await game.edit('restart');
  toast('Back at the start. Undo brings your moves back.');
}
