// The lessons' markup: *emphasis*, [a lesson](its-id) and [a term](#its-id).

import { openDialog } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { TERMS } from './terms.js';

/**
 * @param {string} text
 * @returns {(string | HTMLElement)[]}
 */
export function inline(text) {
  return text.split(/(\[.+?\]\(.+?\)|\*.+?\*|\{.+?\})/).map((part) => {
    const [, words, target] = part.match(/^\[(.+)\]\((.+)\)$/) ?? [];
    if (target) return link(words, target);
    if (part.startsWith('{')) return h('span', { class: 'braces' }, part);
    return part.startsWith('*') ? h('em', {}, part.slice(1, -1)) : part;
  });
}

/** @param {import('./course.js').Text} text */
export const paragraphs = (text) => [text].flat().map((paragraph) => h('p', {}, inline(paragraph)));

/**
 * @param {string} words
 * @param {string} target
 */
function link(words, target) {
  if (!target.startsWith('#')) return h('a', { href: `#/learn/${target}` }, words);
  const id = target.slice(1);
  const [href, term] = [`#/learn/glossary/${id}`, TERMS.get(id)];
  /** @param {MouseEvent} event */
  function explain(event) {
    if (!term || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    document.querySelector('dialog')?.close();
    openDialog(term.name, h('p', {}, inline(term.meaning)), h('a', { href }, 'Open the glossary'));
  }
  const title = term?.meaning.replace(/\[(.+?)\]\(.+?\)/g, '$1');
  return h('a', { class: 'term', href, title, onclick: explain }, words);
}
