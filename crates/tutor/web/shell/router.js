// Shows the page that the address names: `#/ROUTE/PART/PART?QUERY`.

import { assign, element, fill, h } from './dom.js';
import { isCancellation, showFailure } from './notices.js';

/**
 * @typedef {object} Visit
 * @property {string[]} path The parts of the address after the route's name.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborted when the visitor moves on.
 */

/** @typedef {{ title: string, content: Node, onShown?: () => void }} Page */

/** @type {Map<string, () => Promise<{ render: (visit: Visit) => Page | Promise<Page> }>>} */
const ROUTES = new Map();
ROUTES.set('play', () => import('../play/index.js'));
ROUTES.set('learn', () => import('../learn/index.js'));

/** @type {AbortController | undefined} */
let current;

export function startRouter() {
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
    scrollTo(0, 0);
    if (!isFirst) main.focus({ preventScroll: true });
    page.onShown?.();
  } catch (error) {
    if (!isCancellation(error)) showFailure(error);
  }
}
