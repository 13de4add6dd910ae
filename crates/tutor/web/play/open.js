// Puts a puzzle on the Play page, from anywhere.

import { ask } from '../engine/client.js';
import { game } from './game.js';

/** Enough to level all but the hardest puzzles, and still an instant. */
const LEVEL_BUDGET = 5_000_000;

/** @typedef {{ position: Protocol.Position, step: Protocol.Step }} Handover */

/** @type {Handover | undefined} */
let handover;

/**
 * The game in hand stays in the history, so Undo brings it back.
 * @param {object} puzzle
 * @param {Protocol.Position} puzzle.position
 * @param {string} puzzle.title
 * @param {Protocol.Step} [puzzle.step] A step in that position, to show at once.
 * @param {string | null} [puzzle.level] Worked out, if absent.
 */
export async function openPuzzle({ position, title, step, level }) {
  const sheet = await ask('tutor.open', { position, notes: Boolean(step) });
  await game.begin({ sheet, title, level: level ?? (await levelOf(sheet, position)), colors: {} });
  handover = step && { position, step };
  if (!/^(#\/?(play\b.*)?)?$/.test(location.hash)) location.hash = '#/play';
}

/** The step that the puzzle was opened at, once. */
export function takeHandover() {
  const taken = handover;
  handover = undefined;
  return taken;
}

/**
 * @param {Protocol.Sheet} sheet
 * @param {Protocol.Position} position
 */
async function levelOf({ givens, layout, givens_known }, position) {
  const start = givens_known ? { givens, layout } : position;
  const { status, level } = await ask('solve', { position: start, options: { budget: LEVEL_BUDGET } });
  return status === 'solved' ? level : null;
}
