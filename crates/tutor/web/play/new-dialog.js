// The ways to a new puzzle.

import { openDialog, tabs } from '../shell/controls.js';
import { fill } from '../shell/dom.js';
import { generateForm } from './generate.js';
import { importForm, isPicture, openGiven, pictureForm } from './import.js';
import { typingForm } from './typing.js';

const FORMS = [generateForm, importForm, pictureForm, typingForm];

export function openNewDialog() {
  let shown = new AbortController();
  const { list, panel, select } = tabs(
    'Source',
    ['Generate', 'Paste or open', 'Picture', 'Type it in'],
    (index) => {
      shown.abort();
      shown = new AbortController();
      fill(
        panel,
        FORMS[index](() => dialog.close(), shown.signal),
      );
      // Arrow keys go on through the tabs, but after a click the next thing is to type.
      const field = /** @type {HTMLElement | null} */ (panel.querySelector('textarea, [aria-selected=true]'));
      if (!list.querySelector(':focus-visible')) field?.focus({ preventScroll: true });
    },
  );
  const dialog = openDialog('New puzzle', list, panel);
  dialog.addEventListener('close', () => shown.abort());
  /** @param {DataTransfer | null} data */
  function takePicture(data) {
    const picture = [...(data?.files ?? [])].find(isPicture);
    if (!picture) return;
    // Only once the page has seen the event, or it would take the picture too.
    setTimeout(() => {
      dialog.close();
      openGiven(picture);
    });
  }
  dialog.addEventListener('paste', (event) => takePicture(event.clipboardData));
  dialog.addEventListener('drop', (event) => takePicture(event.dataTransfer));
  select(0);
}
