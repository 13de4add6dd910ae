// The puzzle's name and level, and what can be done with the puzzle as a whole.

import { button, levelBadge } from '../shell/controls.js';
import { fill, h } from '../shell/dom.js';
import { dismiss, notice, toast } from '../shell/notices.js';
import { clock } from './clock.js';
import { game } from './game.js';
import { LAYOUT_NAMES } from './layouts.js';
import { openRules } from './rules.js';

export const openNewDialog = async () => (await import('./new-dialog.js')).openNewDialog();

/** @param {import('./stage.js').Stage} stage */
export function header(stage) {
  const name = h('div', { class: 'play-name' });
  function update() {
    const [{ title, level }, { sheet }] = [game.saved, game.now];
    const layout = sheet.rules
      ? button('Rules', openRules, { kind: 'small' })
      : sheet.layout !== 'classic' && h('span', { class: 'badge' }, LAYOUT_NAMES[sheet.layout]);
    fill(name, h('h1', { title, dir: 'auto' }, title), level && levelBadge(level), layout);
  }
  game.watch(update);
  update();
  const share = async () => (await import('./share-dialog.js')).openShareDialog(stage.shown);
  return h(
    'div',
    { class: 'play-header' },
    name,
    clock(),
    button('Restart', restart, { kind: 'quiet', icon: 'restart' }),
    button('Share', share, { kind: 'quiet', icon: 'share' }),
    button('New puzzle', openNewDialog, { icon: 'plus' }),
  );
}

/**
 * Says so once whenever a puzzle comes up whose rules go beyond its layout.
 * @param {AbortSignal} signal
 */
export function warnOfWrittenRules(signal) {
  let said = '';
  function update() {
    const { written_rules: rules, layout } = game.now.sheet;
    const applied = `Kitewing does not read prose, and applies only the ${LAYOUT_NAMES[layout]} rules.`;
    // A variant nearly always has some, and they stand with its other rules.
    const text = rules && layout !== 'custom' ? `${applied} This puzzle’s say “${rules}”` : '';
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
