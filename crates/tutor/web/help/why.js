// Asks why a candidate cannot be right.

import { contents, indexOf } from '../board/cells.js';
import { ask } from '../engine/client.js';
import { game } from '../play/game.js';
import { button } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { count } from '../shell/words.js';
import { browse } from './browser.js';
import { chosenTechniques } from './desk.js';
import { impasse } from './outcomes.js';

/** @import { Desk } from './desk.js' */

/** @param {Desk} desk */
export function open(desk) {
  const { stage } = desk;
  function prompt() {
    const cell = stage.board.selected ?? '';
    const candidates = contents(game.now.position)[indexOf(cell)]?.candidates ?? [];
    const questions = candidates.map((digit) => button(`Why not ${digit}?`, () => answer(desk, cell, digit)));
    const text = questions.length
      ? `Which candidate of ${cell} do you want explained?`
      : 'Choose a candidate or an empty cell. Kitewing finds the easiest argument against it, or tells you that it is right.';
    desk.show([h('p', { class: 'question' }, text), h('div', { class: 'row' }, questions)]);
  }
  stage.listener = (digit) => (digit ? answer(desk, stage.board.selected ?? '', digit) : prompt());
  stage.show(game.now.position);
  prompt();
}

/**
 * @param {Desk} desk
 * @param {string} cell
 * @param {number} digit
 */
function answer(desk, cell, digit) {
  // A digit asks the next question, and so does a candidate that is clicked.
  desk.stage.listener = (next) => (next ? answer(desk, desk.stage.board.selected ?? cell, next) : open(desk));
  return desk.searchIfSound(`Looking for an argument about ${digit} in ${cell}…`, async (signal) => {
    const { position } = game.now;
    const request = { position, claim: `${cell}<>${digit}`, options: chosenTechniques() };
    const { holds, status, steps, defect } = await ask('why', request, signal);
    const back = { label: 'Ask another', go: () => open(desk) };
    const verdict = holds ? `${cell} cannot be ${digit}.` : `In fact ${cell} is ${digit}.`;
    if (status === 'solved' && steps.length) {
      const length = steps.length > 1 ? ` It takes ${count(steps.length, 'step')} to show.` : '';
      const lead = h('p', { class: 'verdict' }, verdict + length);
      return browse(desk, { position, steps, isPath: true, back, lead }, 0);
    }
    const rest = status === 'solved' ? h('p', {}, 'The board shows it already.') : impasse(status, defect);
    return desk.show(
      [holds !== null && h('p', { class: 'verdict' }, verdict), rest],
      button(back.label, back.go),
    );
  });
}
