// What one tab of the help panel works with: its place on the page, the board, and searches that
// end when the tab does.

import { setup } from '../engine/setup.js';
import { game } from '../play/game.js';
import { busy, button } from '../shell/controls.js';
import { fill, h } from '../shell/dom.js';
import { describe, isCancellation } from '../shell/notices.js';
import { settings } from '../storage/settings.js';
import { showMistakes } from './mistakes.js';

/** @import { Child } from '../shell/dom.js' */

/** The pixels to leave round a part that is scrolled into view. */
const MARGIN = 4;

export class Desk {
  #panel;
  #open = new AbortController();
  #search = new AbortController();

  /**
   * @param {import('../play/stage.js').Stage} stage
   * @param {HTMLElement} panel
   * @param {() => void} reset Takes the panel back to how it starts.
   */
  constructor(stage, panel, reset) {
    this.stage = stage;
    this.reset = reset;
    this.#panel = panel;
    this.signal = this.#open.signal;
    stage.release();
  }

  close() {
    this.#open.abort();
  }

  /**
   * @param {Child} body
   * @param {Child} [actions] They stay in view while the body scrolls.
   * @param {'keypad' | 'help'} [dock]
   */
  show(body, actions, dock = 'help') {
    if (this.signal.aborted) return;
    this.stage.dock(dock);
    const active = this.#panel.contains(document.activeElement) ? document.activeElement : null;
    const content = h(
      'div',
      { class: 'help-body', tabindex: 0, role: 'group', 'aria-label': 'Advice' },
      body,
    );
    fill(this.#panel, content, actions && h('div', { class: 'help-actions' }, actions));
    if (active) this.focus(active.textContent);
  }

  /**
   * Scrolls the advice just far enough to show one part, from its first line on.
   * @param {string} selector
   */
  reveal(selector) {
    const body = this.#panel.firstElementChild;
    const part = body?.querySelector(selector);
    if (!body || !part) return;
    const [frame, { top, bottom }] = [body.getBoundingClientRect(), part.getBoundingClientRect()];
    body.scrollTop += Math.min(top - frame.top - MARGIN, Math.max(0, bottom - frame.bottom + MARGIN));
  }

  /**
   * Keeps the keyboard in the panel after its content was replaced.
   * @param {string | null} [label] The button to prefer.
   */
  focus(label) {
    const buttons = [...this.#panel.querySelectorAll('button')];
    const heir =
      buttons.find((it) => it.textContent === label) ?? buttons.find((it) => it.matches('.primary'));
    // A key that has run out of steps must not go on to press another button.
    const body = /** @type {HTMLElement | null} */ (this.#panel.firstElementChild);
    (heir?.disabled === false ? heir : body)?.focus({ preventScroll: true });
  }

  /**
   * Runs a search that the player can cancel, in place of any other.
   * @param {string} text
   * @param {(signal: AbortSignal) => Promise<unknown>} task
   */
  async search(text, task) {
    this.#search.abort();
    const stop = (this.#search = new AbortController());
    /** @param {string} message */
    const offerAgain = (message) =>
      this.show(
        h('p', { role: 'status' }, message),
        button('Try again', () => this.search(text, task), { kind: 'primary' }),
      );
    this.show(
      busy(text, () => {
        stop.abort();
        offerAgain('The search was cancelled.');
      }),
    );
    try {
      await game.settle();
      await task(AbortSignal.any([this.signal, stop.signal]));
    } catch (error) {
      if (!isCancellation(error)) offerAgain(describe(error));
    }
  }

  /**
   * Like `search`, but mistakes come first, since nothing sound follows from them.
   * @param {string} text
   * @param {(signal: AbortSignal) => Promise<unknown>} task
   */
  searchIfSound(text, task) {
    return this.search(text, async (signal) => showMistakes(this) || task(signal));
  }
}

export function techniquesButton() {
  const off = settings.value.techniquesOff.length;
  const open = async () => (await import('./techniques-dialog.js')).openTechniques();
  return button(off ? `Techniques (${off} off)` : 'Techniques', open, { kind: 'quiet', icon: 'sliders' });
}

/** The options that carry the player's choice of techniques. */
export function chosenTechniques() {
  const on = setup.techniques.filter(({ id }) => !settings.value.techniquesOff.includes(id));
  return on.length ? { techniques: on.map(({ id }) => id).join(',') } : {};
}
