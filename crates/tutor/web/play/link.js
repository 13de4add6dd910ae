// Links to this tutor: `#/play?p=KW1_…&s1=…`. Any Kitewing reads the position `p`. `s1` is version 1 of
// the sender's very sheet and colors, as deflated JSON in base64.

import { ask, EngineError } from '../engine/client.js';
import { describe, dismiss, notice } from '../shell/notices.js';
import { sentence } from '../shell/words.js';
import { isState } from '../storage/history.js';
import { game } from './game.js';
import { openPuzzle, openState } from './open.js';

/** @import { State } from '../storage/history.js' */

/** No sheet takes this much, and a longer text could inflate without measure. */
const LONGEST_SHEET = 30_000;

/**
 * @param {string} code The position's `KW1_` or `KW2_` code.
 * @param {State} state
 */
export async function linkTo(code, { sheet, colors }) {
  const link = `${location.origin}${location.pathname}#/play?p=${code}`;
  const isBare =
    !/\d/.test(sheet.notes + sheet.covered + sheet.struck) &&
    !sheet.written_rules &&
    Object.keys(colors).length === 0;
  if (isBare) return link;
  const bytes = await through(
    new CompressionStream('deflate'),
    JSON.stringify({ sheet, colors }),
  ).arrayBuffer();
  const base64 = btoa(String.fromCharCode(...new Uint8Array(bytes)));
  return `${link}&s1=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

/**
 * Opens a link as a new game, and returns whether it could.
 * @param {URLSearchParams} query
 */
export async function openLink(query) {
  const bytes = [...new TextEncoder().encode(query.get('p') ?? '')];
  const { puzzles, errors } = await ask('tutor.read', { bytes });
  if (puzzles.length === 0) {
    notice('link', `This link could not be opened. ${errors[0] ? describe(new EngineError(errors[0])) : ''}`);
    return false;
  }
  const [{ position, name }] = puzzles;
  const [title, packed] = [name ?? 'Shared puzzle', query.get('s1')];
  const state = packed !== null && (await unpack(packed).catch(() => null));
  await (isState(state) ? openState(state, { title }) : openPuzzle({ position, title }));
  const { defect } = await ask('hint', { position: game.now.position, options: { techniques: 'singles' } });
  dismiss('link');
  if (defect) notice('link', sentence(`This puzzle has ${defect.message}`));
  else if (packed !== null && !isState(state)) {
    notice(
      'link',
      'This link is cut short or damaged. The digits are all here, but the notes may not be the sender’s.',
    );
  }
  return true;
}

/** @param {string} packed */
async function unpack(packed) {
  const base64 = packed.slice(0, LONGEST_SHEET).replaceAll('-', '+').replaceAll('_', '/');
  const bytes = Uint8Array.from(atob(base64), (it) => it.charCodeAt(0));
  return through(new DecompressionStream('deflate'), bytes).json();
}

/**
 * @param {GenericTransformStream} transform
 * @param {BlobPart} content
 */
const through = (transform, content) => new Response(new Blob([content]).stream().pipeThrough(transform));
