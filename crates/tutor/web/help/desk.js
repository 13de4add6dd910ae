// What one tab of the help panel works with: its place on the page, the board, and searches that
// end when the tab does.

import { ask } from '../engine/client.js';
import { setup } from '../engine/setup.js';
import { game } from '../play/game.js';
import { busy, button } from '../shell/controls.js';
import { fill, h } from '../shell/dom.js';
import { describe, isCancellation } from '../shell/notices.js';
import { settings } from '../storage/settings.js';
import { showMistakes } from './mistakes.js';

/** @import { Child } from '../shell/dom.js' */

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
    stage.listener = null;
    stage.showSheet();
  }

  close() {
    this.#open.abort();
  }

  /**
   * @param {Child} body
   * @param {Child} [actions] They stay in view while the body scrolls.
   */
  show(body, actions) {
    if (this.signal.aborted) return;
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
   * Keeps the keyboard in the panel after its content was replaced.
   * @param {string | null} [label] The button to prefer.
   */
  focus(label) {
    const usable = [...this.#panel.querySelectorAll('button')].filter((it) => !it.disabled);
    const heir = usable.find((it) => it.textContent === label) ?? usable.find((it) => it.matches('.primary'));
    (heir ?? /** @type {HTMLElement} */ (this.#panel.firstElementChild)).focus({ preventScroll: true });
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
    return this.search(text, async (signal) => {
      const { position } = game.now;
      const { mistakes } = await ask('hint', { position, options: { techniques: 'singles' } }, signal);
      await (mistakes.length ? showMistakes(this, mistakes) : task(signal));
    });
  }
}

/** The options that carry the player's choice of techniques. */
export function chosenTechniques() {
  const on = setup.techniques.filter(({ id }) => !settings.value.techniquesOff.includes(id));
  return on.length ? { techniques: on.map(({ id }) => id).join(',') } : {};
}
