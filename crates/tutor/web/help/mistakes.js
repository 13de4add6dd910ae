// Points out mistakes, and finds the way back.

import { ask } from '../engine/client.js';
import { game, standing } from '../play/game.js';
import { button } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { icon } from '../shell/icons.js';
import { announce, toast } from '../shell/notices.js';
import { count } from '../shell/words.js';
import { settings } from '../storage/settings.js';

/**
 * @param {import('./desk.js').Desk} desk
 * @param {Protocol.Mistake[]} mistakes
 */
export function showMistakes(desk, mistakes) {
  const heading = `${mistakes.length === 1 ? 'A mistake' : count(mistakes.length, 'mistake')} to put right first`;
  const lines = mistakes.map(({ cell, digit, kind }) =>
    kind === 'wrong-digit'
      ? `The ${digit} in ${cell} is wrong.`
      : `The right digit is missing from the candidates of ${cell}.`,
  );
  const mayBePartial = mistakes.some(({ kind }) => kind === 'missing-candidate');
  desk.stage.showSheet(mistakes.map(({ cell }) => cell));
  desk.show(
    [
      h('h2', { class: 'mistake' }, icon('warning'), heading),
      h(
        'ul',
        {},
        lines.map((line) => h('li', {}, line)),
      ),
    ],
    [goBackButton(desk), mayBePartial && button('I note only some candidates', noteOnlySome)],
  );
  announce(`${heading}. ${lines.join(' ')}`);
}

/** @param {import('./desk.js').Desk} desk */
export function goBackButton(desk) {
  const back = () => desk.search('Looking back…', goBack);
  return button('Go back to the last correct position', back, { kind: 'primary', icon: 'undo' });
}

function noteOnlySome() {
  settings.change({ partialMarks: true });
  toast('Hints will now set your candidates aside. You can change this in the settings.');
}

/** @param {AbortSignal} signal */
async function goBack(signal) {
  for (const [index, sheet] of game.earlierSheets().entries()) {
    const { position } = await standing(sheet);
    const { status } = await ask('hint', { position, options: { techniques: 'singles' } }, signal);
    if (status === 'mistake' || status === 'no-solution') continue;
    await game.travel(-index - 1);
    return toast(`Went back ${count(index + 1, 'move')}. Redo goes forward again.`);
  }
  await game.edit('restart');
  return toast('No earlier position was correct, so this is the start of the puzzle.');
}
