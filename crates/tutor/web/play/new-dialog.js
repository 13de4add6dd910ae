// The three ways to a new puzzle.

import { openDialog, tabs } from '../shell/controls.js';
import { fill } from '../shell/dom.js';
import { generateForm } from './generate.js';
import { importForm } from './import.js';
import { typingForm } from './typing.js';

const FORMS = [generateForm, importForm, typingForm];

export function openNewDialog() {
  let shown = new AbortController();
  const { list, panel, select } = tabs('Source', ['Generate', 'Paste or open', 'Type it in'], (index) => {
    shown.abort();
    shown = new AbortController();
    fill(
      panel,
      FORMS[index](() => dialog.close(), shown.signal),
    );
    // Arrow keys go on through the tabs, but after a click the next thing is to type.
    const field = /** @type {HTMLElement | null} */ (panel.querySelector('textarea, [aria-selected=true]'));
    if (!list.querySelector(':focus-visible')) field?.focus({ preventScroll: true });
  });
  const dialog = openDialog('New puzzle', list, panel);
  dialog.addEventListener('close', () => shown.abort());
  select(0);
}
