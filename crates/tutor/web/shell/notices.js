// Messages: passing toasts, notices that stay, and words for screen readers alone.

import { button } from './controls.js';
import { element, fill, h } from './dom.js';
import { icon } from './icons.js';
import { sentence } from './words.js';

const TOAST_MILLISECONDS = 5000;
let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  clearTimeout(toastTimer);
  fill(element('#toast'), h('p', {}, text));
  toastTimer = setTimeout(clearToast, TOAST_MILLISECONDS);
}

export const clearToast = () => fill(element('#toast'));

/** @param {string} text */
export function announce(text) {
  fill(element('#announcer'), text);
}

/**
 * Shows a warning until it is dismissed, in place of any other with the same key.
 * @param {string} key
 * @param {string} text
 * @param {...HTMLElement} actions
 */
export function notice(key, text, ...actions) {
  if (document.getElementById(`notice-${key}`)?.querySelector('p')?.textContent === text) return;
  dismiss(key);
  const close = button('Dismiss', () => dismiss(key), { kind: 'quiet small icon-only', icon: 'close' });
  const attributes = { class: 'notice', role: 'alert', id: `notice-${key}` };
  element('#notices').append(h('div', attributes, icon('warning'), h('p', {}, text), actions, close));
}

/** @param {string} key */
export function dismiss(key) {
  document.getElementById(`notice-${key}`)?.remove();
}

/** @param {unknown} error */
export const isCancellation = (error) => error instanceof DOMException && error.name === 'AbortError';

/** @param {unknown} error */
export const describe = (error) => sentence(error instanceof Error ? error.message : String(error));

/** An error that has put up a notice of its own. */
export class Reported extends Error {}

/**
 * Shows an error that nothing else dealt with.
 * @param {unknown} error
 */
export function report(error) {
  if (isCancellation(error) || error instanceof Reported) return;
  console.error(error);
  notice('error', describe(error));
}

/**
 * Takes the place of a page that could not be shown.
 * @param {unknown} error
 */
export function showFailure(error) {
  console.error(error);
  const again = button('Try again', () => location.reload(), { kind: 'primary' });
  const words = [h('h1', {}, 'This page could not be loaded'), h('p', {}, describe(error))];
  fill(element('#page'), h('div', { class: 'empty-page' }, words, again));
}
