// Buttons, tabs, switches and dialogs.

import { assign, fill, h } from './dom.js';
import { icon } from './icons.js';

/** @import { Child } from './dom.js' */
/** @import { IconName } from './icons.js' */

let lastId = 0;

/** An id for ARIA to refer to. */
export const freshId = () => `id-${++lastId}`;

/**
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {{ kind?: string, icon?: IconName, disabled?: boolean }} [options] `kind` holds classes:
 *   `primary`, `quiet`, `small`, `icon-only`.
 */
export function button(label, onclick, { kind = '', icon: name, disabled = false } = {}) {
  const title = kind.includes('icon-only') ? label : null;
  const attributes = { type: 'button', class: `button ${kind}`, onclick, disabled, title };
  return h('button', attributes, name && icon(name), h('span', {}, label));
}

/**
 * A checkbox with its label.
 * @param {Child} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
export function toggle(label, checked, onChange) {
  const input = h('input', { type: 'checkbox', role: 'switch', checked });
  input.addEventListener('change', () => onChange(input.checked));
  return h('label', { class: 'toggle' }, h('span', {}, label), input);
}

/**
 * A row of radio buttons.
 * @template {string} T
 * @param {string} label
 * @param {[T, Child][]} options
 * @param {T} chosen
 * @param {(value: T) => unknown} onChange
 * @param {string} [kind]
 */
export function choice(label, options, chosen, onChange, kind = 'segmented') {
  const name = freshId();
  const radios = options.map(([value, text]) => {
    const onchange = () => onChange(value);
    const input = h('input', { type: 'radio', name, value, checked: value === chosen, onchange });
    return h('label', {}, input, h('span', {}, text));
  });
  return h('div', { class: kind, role: 'radiogroup', 'aria-label': label }, radios);
}

/**
 * A tab list and its one panel, which `onSelect` fills.
 * @param {string} label
 * @param {string[]} names
 * @param {(index: number, panel: HTMLElement) => unknown} onSelect
 */
export function tabs(label, names, onSelect) {
  const panel = h('div', { class: 'tab-panel', role: 'tabpanel', id: freshId() });
  const buttons = names.map((name, index) => {
    const attributes = { type: 'button', role: 'tab', id: freshId(), 'aria-controls': panel.id };
    /** @param {KeyboardEvent} event */
    const onkeydown = (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!step) return;
      event.preventDefault();
      const next = (index + step + names.length) % names.length;
      select(next);
      buttons[next].focus();
    };
    return h('button', { ...attributes, onclick: () => select(index), onkeydown }, name);
  });
  /** @param {number} chosen */
  function select(chosen) {
    buttons.forEach((tab, index) => {
      assign(tab, { 'aria-selected': index === chosen, tabindex: index === chosen ? 0 : -1 });
    });
    onSelect(chosen, fill(assign(panel, { 'aria-labelledby': buttons[chosen].id })));
  }
  const list = h('div', { class: 'tabs', role: 'tablist', 'aria-label': label }, buttons);
  return { list, panel, select };
}

/**
 * Opens a modal dialog, which leaves the document when it closes.
 * @param {string} title
 * @param {...Child} content
 */
export function openDialog(title, ...content) {
  const heading = h('h2', { id: freshId() }, title);
  const close = button('Close', () => dialog.close(), { kind: 'quiet icon-only', icon: 'close' });
  const dialog = h(
    'dialog',
    { 'aria-labelledby': heading.id, closedby: 'any' },
    h('div', { class: 'dialog-head' }, heading, close),
    h('div', { class: 'dialog-body' }, ...content),
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * A button that asks for a file.
 * @param {string} label
 * @param {(file: File) => unknown} onFile
 * @param {{ accept?: string, capture?: string }} [kind]
 */
export function fileButton(label, onFile, kind = {}) {
  const input = h('input', { type: 'file', hidden: true, ...kind });
  input.addEventListener('change', () => {
    if (input.files?.length) onFile(input.files[0]);
    input.value = '';
  });
  return [button(label, () => input.click()), input];
}

/**
 * A level's name, with as many bars as it is hard.
 * @param {string} level
 */
export function levelBadge(level) {
  return h('span', { class: `badge level level-${level}` }, level);
}

/**
 * Says that the engine is at work.
 * @param {string} text
 * @param {() => unknown} onCancel
 */
export function busy(text, onCancel) {
  const spinner = h('span', { class: 'spinner' });
  const cancel = button('Cancel', onCancel, { kind: 'small' });
  return h('div', { class: 'busy' }, spinner, h('span', { role: 'status' }, text), cancel);
}

/**
 * A name and its value, for a `dl`.
 * @param {string} name
 * @param {string | number} value
 */
export const namedFigure = (name, value) => h('div', {}, h('dt', {}, name), h('dd', {}, value));
