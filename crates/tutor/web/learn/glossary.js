// The words that the lessons use.

import { h } from '../shell/dom.js';
import { backLink } from './parts.js';
import { inline } from './prose.js';
import { TERMS } from './terms.js';

/** @param {string} [wanted] The term to go to. */
export function glossaryPage(wanted) {
  const entries = [...TERMS].map(([id, { name, meaning }]) =>
    h(
      'div',
      { class: id === wanted ? 'wanted' : null, tabindex: -1 },
      h('dt', {}, name),
      h('dd', {}, inline(meaning)),
    ),
  );
  const content = h(
    'div',
    { class: 'learn narrow' },
    h('header', { class: 'learn-head' }, backLink('#/learn', 'All lessons'), h('h1', {}, 'Glossary')),
    h('dl', { class: 'card glossary' }, entries),
  );
  const onShown = () => {
    const entry = entries.find((it) => it.matches('.wanted'));
    entry?.scrollIntoView({ block: 'center' });
    entry?.focus({ preventScroll: true });
  };
  return { title: 'Glossary', content, onShown };
}
