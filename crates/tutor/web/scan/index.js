// Takes a screenshot or a photo to a game: read it, check the reading, play.

import { EngineError, isStatic } from '../engine/client.js';
import { busy, button, fileButton, openDialog } from '../shell/controls.js';
import { fill, h, loadStyles } from '../shell/dom.js';
import { sentence } from '../shell/words.js';
import { cornerPicker } from './corners.js';
import { Draft } from './draft.js';
import { readingForm } from './reading.js';
import { scan } from './scanner.js';

/** @import { Share } from './scanner.js' */

const SILENCE = isStatic
  ? 'The scanner needs a connection the first time it is used'
  : 'The engine does not answer';

/** @type {Promise<unknown> | undefined} */
let styles;

/**
 * @param {Blob} picture
 * @param {Protocol.Layout} [layout]
 */
export async function openPicture(picture, layout) {
  await (styles ??= loadStyles(new URL('scan.css', import.meta.url)));
  const body = h('div', { class: 'stack' });
  const dialog = openDialog('Read a picture', body);
  // A stray tap beside the dialog must not throw the corrections away.
  dialog.setAttribute('closedby', 'closerequest');
  const closed = new AbortController();
  const close = () => dialog.close();
  dialog.addEventListener('close', () => closed.abort());
  /** @type {Promise<ImageBitmap> | undefined} */
  let bitmap;
  const pixels = () => (bitmap ??= createImageBitmap(picture));
  /** @type {Draft | undefined} */
  let draft;
  dialog.addEventListener('cancel', (event) => {
    if (draft?.touched.size && !confirm('Leave the picture, and lose your corrections?'))
      event.preventDefault();
  });
  const another = () =>
    fileButton('Choose another picture', (file) => (close(), openPicture(file, layout)), {
      accept: 'image/*',
    });

  /** @param {Share[]} [corners] */
  async function read(corners) {
    fill(body, busy('Reading the picture…', close));
    try {
      const reading = await scan(picture, { layout, corners }, closed.signal);
      const outline = [0, 9, 99, 90].map((index) => reading.mesh[index]);
      const actions = { onOpened: close, onAdjust: () => adjust(outline) };
      draft = new Draft(reading, draft);
      fill(body, readingForm(draft, reading, await pixels(), actions));
    } catch (error) {
      if (!closed.signal.aborted) await refuse(error, corners);
    }
  }

  /**
   * @param {unknown} error
   * @param {Share[]} [corners]
   */
  async function refuse(error, corners) {
    const problem = h(
      'p',
      { class: 'callout bad', role: 'alert' },
      sentence(error instanceof EngineError ? error.message : SILENCE),
    );
    const mayBeMissed = error instanceof EngineError && (error.code === 'no-puzzle' || corners);
    if (mayBeMissed) return adjust(corners, h('div', { class: 'row' }, problem, another()));
    const again =
      !(error instanceof EngineError) && button('Try again', () => read(corners), { kind: 'primary' });
    return fill(body, problem, h('div', { class: 'row' }, again, another(), button('Close', close)));
  }

  /**
   * @param {Share[]} [corners]
   * @param {HTMLElement} [problem]
   */
  async function adjust(corners, problem) {
    // What the form holds is kept, in case the player thinks better of it.
    const before = problem ? undefined : [...body.children];
    fill(body, problem, cornerPicker(await pixels(), corners, read, before && (() => fill(body, before))));
  }

  await read();
}
