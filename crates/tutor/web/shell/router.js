// Shows the page that the address names: `#/ROUTE/PART/PART?QUERY`.

import { assign, element, fill, h } from './dom.js';
import { isCancellation, showFailure } from './notices.js';

/**
 * @typedef {object} Visit
 * @property {string[]} path The parts of the address after the route's name.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the visitor moves on.
 */

/** @typedef {{ title: string, content: Node, onShown?: () => unknown }} Page */

/** @type {Map<string, () => Promise<{ render: (visit: Visit) => Page | Promise<Page> }>>} */
const ROUTES = new Map();
ROUTES.set('play', () => import('../play/index.js'));
ROUTES.set('puzzles', () => import('../puzzles/index.js'));
ROUTES.set('learn', () => import('../learn/index.js'));
ROUTES.set('set', () => import('../set/index.js'));

/** @type {AbortController | undefined} */
let current;

/** By address, how far its page was scrolled when it was left. @type {Map<string, number>} */
const places = new Map();
let [shownAddress, isGoingBack] = ['', false];

/** Has the next page open where it was left, as the browser's Back does. */
export function keepPlace() {
  isGoingBack = true;
}

export function startRouter() {
  history.scrollRestoration = 'manual';
  addEventListener('hashchange', show);
  return show();
}

/** @returns {Page} */
export function notFound() {
  const link = h('a', { class: 'button primary', href: '#/play' }, 'Back to your puzzle');
  const content = h('div', { class: 'empty-page' }, h('h1', {}, 'There is no such page'), link);
  return { title: 'Not found', content };
}

async function show() {
  const isFirst = !current;
  current?.abort();
  const { signal } = (current = new AbortController());
  const [address, ...query] = location.hash.replace(/^#\/?/, '').split('?');
  places.set(shownAddress, scrollY);
  const place = (isGoingBack || history.state?.isVisited ? places.get(address) : 0) ?? 0;
  [shownAddress, isGoingBack] = [address, false];
  history.replaceState({ isVisited: true }, '');
  for (const dialog of document.querySelectorAll('dialog')) dialog.close();
  const [route = 'play', ...path] = address.split('/').filter(Boolean);
  for (const link of document.querySelectorAll('[data-route]')) {
    assign(link, { 'aria-current': link.getAttribute('data-route') === route ? 'page' : null });
  }
  try {
    const render = (await ROUTES.get(route)?.())?.render ?? notFound;
    const page = await render({ path, query: new URLSearchParams(query.join('?')), signal });
    if (signal.aborted) return;
    document.title = `${page.title} · Kitewing`;
    const main = fill(element('#page'), page.content);
    scrollTo(0, place);
    if (!isFirst) main.focus({ preventScroll: true });
    const isCutShort = scrollY < place;
    await page.onShown?.();
    // The last parts of a page may come late.
    if (isCutShort && !signal.aborted) scrollTo(0, place);
  } catch (error) {
    if (!isCancellation(error)) showFailure(error);
  }
}
