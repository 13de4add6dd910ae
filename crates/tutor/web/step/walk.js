// Walks a chain or net on the board, link by link.

import { button } from '../shell/controls.js';
import { assign, fill, h } from '../shell/dom.js';
import { announce } from '../shell/notices.js';
import { count } from '../shell/words.js';
import { walkedTo } from './views.js';

/**
 * @param {Protocol.Position} position
 * @param {Protocol.View} view
 * @param {import('../board/board.js').Board} board
 */
export function walker(position, view, board) {
  const { walk } = view;
  /** One past the last move stands for the whole picture. */
  let at = walk.length;
  const place = h('span', { class: 'muted' }, count(walk.length, 'move'));
  const moves = walk.map(({ text, depth, branch }, index) => {
    const starts = index > 0 && walk[index - 1].branch !== branch;
    const kind = `depth-${Math.min(depth, 3)}${starts ? ' new-branch' : ''}`;
    return h('li', { class: kind }, h('button', { type: 'button', onclick: () => go(index) }, text));
  });
  const list = h('ol', { class: 'moves' }, moves);

  /** @param {number} index */
  function go(index) {
    at = (index + walk.length + 1) % (walk.length + 1);
    const isWhole = at === walk.length;
    fill(place, isWhole ? count(walk.length, 'move') : `Move ${at + 1} of ${walk.length}`);
    moves.forEach((move, other) => assign(move, { 'aria-current': other === at ? 'step' : null }));
    if (!isWhole) moves[at].scrollIntoView({ block: 'nearest' });
    announce(isWhole ? 'The whole step.' : walk[at].text);
    if (isWhole) return board.show(position, view);
    const walked = walkedTo(view, at);
    return board.show(position, walked, { faded: (walked.links?.length ?? 0) - walk[at].links.length });
  }

  const back = button('Previous link', () => go(at - 1), { kind: 'small icon-only', icon: 'left' });
  const forth = button('Next link', () => go(at + 1), { kind: 'small icon-only', icon: 'right' });
  const head = h('div', { class: 'walk-head' }, h('strong', {}, 'Link by link'), place, back, forth);
  return h('div', { class: 'walk' }, head, list);
}
