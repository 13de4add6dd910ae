// The logical path of a puzzle that is being set, and its level.

import { Board } from '../board/board.js';
import { ask } from '../engine/client.js';
import { returnTo, stepLine } from '../help/browser.js';
import { impasse } from '../help/outcomes.js';
import { busy, button, levelBadge, openDialog } from '../shell/controls.js';
import { fill, h } from '../shell/dom.js';
import { count } from '../shell/words.js';
import { conclusions } from '../step/effects.js';
import { explanation } from '../step/explanation.js';

/** @param {Protocol.Position} position */
export async function openPath(position) {
  const [stop, body] = [new AbortController(), h('div', { class: 'stack set-path' })];
  const dialog = openDialog('The logical path', body);
  dialog.addEventListener('close', () => stop.abort());
  fill(
    body,
    busy('Solving step by step…', () => dialog.close()),
  );
  const { steps, status, level, hardest, defect } = await ask('solve', { position }, stop.signal);

  /** @param {number} index */
  async function showStep(index) {
    const [step, board] = [steps[index], new Board({ label: 'Step', legend: true })];
    const before = await ask('apply', { position, ...conclusions(steps.slice(0, index)) }, stop.signal);
    await board.show(before, step.view);
    /** @type {(label: string, icon: 'left' | 'right', to: number) => HTMLElement} */
    const turn = (label, icon, to) =>
      button(label, () => showStep(to), { kind: 'small icon-only', icon, disabled: !(to in steps) });
    const turns = [turn('Previous step', 'left', index - 1), turn('Next step', 'right', index + 1)];
    const pager = h(
      'div',
      { class: 'row' },
      button('All steps', showList, { kind: 'small quiet' }),
      turns,
      h('strong', {}, `${index + 1}. ${step.title}`),
    );
    fill(body, pager, board.element, explanation(before, step, board));
    turns[1].focus({ preventScroll: true });
  }

  const list = h(
    'ol',
    { class: 'choices numbered' },
    steps.map((step, index) => stepLine(step, () => showStep(index))),
  );
  function showList() {
    const peak =
      hardest !== null &&
      button(`Hardest: ${steps[hardest].title}`, () => showStep(hardest), { kind: 'small' });
    const summary = h('div', { class: 'row' }, level && levelBadge(level), count(steps.length, 'step'), peak);
    fill(body, status !== 'solved' && impasse(status, defect), steps.length > 0 && [summary, list]);
    returnTo(list);
  }
  showList();
}
