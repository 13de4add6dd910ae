// The whole way from here to the end, with the puzzle's rating.

import { ask } from '../engine/client.js';
import { game, standing } from '../play/game.js';
import { button, namedFigure } from '../shell/controls.js';
import { fill, h } from '../shell/dom.js';
import { isCancellation } from '../shell/notices.js';
import { capital, count } from '../shell/words.js';
import { browse, returnTo, stepLine } from './browser.js';
import { chosenTechniques } from './desk.js';
import { impasse } from './outcomes.js';

/** @import { Desk } from './desk.js' */

/** @param {Desk} desk */
export function open(desk) {
  desk.searchIfSound('Solving step by step…', async (signal) => {
    const { sheet, solved } = game.now;
    const start = (await standing(sheet, 'restart')).position;
    const position = solved ? start : game.now.position;
    const { steps, status, hardest, defect } = await ask(
      'solve',
      { position, options: chosenTechniques() },
      signal,
    );
    const listing = { position, steps, isPath: true, back: { label: 'Overview', go: showList } };
    /** @param {number} index */
    function see(index) {
      desk.stage.lock();
      return browse(desk, listing, index);
    }
    const lines = steps.map((step, index) => stepLine(step, () => see(index)));
    const list = h('ol', { class: 'choices numbered' }, lines);
    const peak = hardest === null ? '' : ` The hardest is step ${hardest + 1}: ${steps[hardest].title}.`;
    const body = [
      !defect && rating(start, desk.signal),
      status !== 'solved' && impasse(status, defect),
      steps.length > 0 &&
        h(
          'p',
          { role: 'status' },
          `${count(steps.length, 'step')} from ${solved ? 'the start' : 'here'}.${peak}`,
        ),
      steps.length > 0 && list,
    ];
    function showList() {
      desk.stage.release();
      const first = button('Step through it', () => see(0), {
        kind: 'primary',
        icon: 'play',
      });
      const jump = hardest !== null && button('Hardest step', () => see(hardest));
      desk.show(body, steps.length > 0 && [first, jump]);
      returnTo(list);
    }
    showList();
  });
}

/**
 * Filled in when it is ready, since the hardest puzzles take a while to rate.
 * @param {Protocol.Position} position
 * @param {AbortSignal} signal
 */
function rating(position, signal) {
  const figures = h('dl', { class: 'rating', 'aria-label': 'The puzzle’s rating' });
  /** @param {string[]} values */
  function show(...values) {
    const names = ['Level', 'Predicted', 'SE rating'];
    fill(
      figures,
      names.map((name, index) => namedFigure(name, values[index] ?? values[0])),
    );
  }
  show('…');
  /** @param {Protocol.Rating} rated */
  function showRating({ level, difficulty, human, se }) {
    const noScale = position.layout ? 'Classic only' : 'Unknown';
    show(
      capital(level ?? 'unknown'),
      difficulty ? `${bound(human?.exact)}${Math.round(difficulty)} min` : 'Unknown',
      se ? `${bound(se.exact)}${se.er.toFixed(1)}` : noScale,
    );
  }
  ask('rate', { position }, signal).then(showRating, (error) => isCancellation(error) || show('Unknown'));
  return figures;
}

/** @param {boolean} [isExact] If not, the search was cut short, and a figure is a lower bound. */
const bound = (isExact) => (isExact ? '' : '≥ ');
