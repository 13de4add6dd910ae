// Points out mistakes, and puts them right.

import { game, standing } from '../play/game.js';
import { button } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { icon } from '../shell/icons.js';
import { announce, toast } from '../shell/notices.js';
import { count } from '../shell/words.js';
import { lineTo, stateAt } from '../storage/history.js';

/** @param {Protocol.Standing} standing */
const mistakesOf = ({ wrong_digits, wrong_strikes }) => [
  ...wrong_digits.map(({ cell, digit }) => ({
    cell,
    text: `The ${digit} in ${cell} is wrong.`,
    cure: 'Remove it',
  })),
  ...wrong_strikes.map(({ cell }) => ({
    cell,
    text: `The right digit is missing from the candidates of ${cell}.`,
    cure: 'Put it back',
  })),
];

/**
 * Returns whether there are any.
 * @param {import('./desk.js').Desk} desk
 */
export function showMistakes(desk) {
  const mistakes = mistakesOf(game.now);
  if (mistakes.length === 0) return false;
  const isOne = mistakes.length === 1;
  const heading = `${isOne ? 'A mistake' : count(mistakes.length, 'mistake')} to put right first`;
  const cells = mistakes.map(({ cell }) => cell);
  const lines = mistakes.map(({ cell, text, cure }) =>
    h(
      'li',
      {},
      h('span', {}, text),
      !isOne && button(cure, () => game.edit({ mend: [cell] }), { kind: 'small' }),
    ),
  );
  const mend = button(isOne ? mistakes[0].cure : 'Put all right', () => game.edit({ mend: cells }), {
    kind: 'primary',
  });
  const back = button('Go back to the last correct position', () => desk.search('Looking back…', goBack), {
    kind: 'small quiet',
    icon: 'undo',
  });
  desk.stage.showSheet(cells);
  desk.show(
    [h('h2', { class: 'mistake' }, icon('warning'), heading), h('ul', { class: 'mistakes' }, lines), back],
    mend,
  );
  announce(`${heading}. ${mistakes.map(({ text }) => text).join(' ')}`);
  return true;
}

/** @param {AbortSignal} signal */
async function goBack(signal) {
  for (const [moves, at] of lineTo(game.saved, game.now.at).entries()) {
    const earlier = await standing(stateAt(game.saved, at).sheet);
    signal.throwIfAborted();
    if (mistakesOf(earlier).length > 0) continue;
    await game.travel(-moves);
    return toast(`Went back ${count(moves, 'move')}. Redo goes forward again.`);
  }
  await game.edit('restart');
  return toast('No earlier position was correct, so this is the start of the puzzle.');
}
