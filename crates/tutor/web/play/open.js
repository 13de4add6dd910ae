// Starts a new game on the Play page, from anywhere.

import { ask } from '../engine/client.js';
import { allGames, freshGameId } from '../storage/games.js';
import { game, standing } from './game.js';

/** @import { LessonStep, SavedGame } from '../storage/games.js' */

/** Enough to level all but the hardest puzzles, and still an instant. */
const LEVEL_BUDGET = 5_000_000;

/**
 * @typedef {object} Details
 * @property {string} title
 * @property {string} [id]
 * @property {string | null} [level] Worked out, if absent.
 * @property {LessonStep} [lesson] A step in that position, to show at once.
 */

/** @param {Details & { position: Protocol.Position, notes?: string }} puzzle */
export async function openPuzzle({ position, notes, ...details }) {
  const sheet = await ask('tutor.open', { position, notes: Boolean(details.lesson) });
  await openState({ sheet: { ...sheet, notes: notes ?? sheet.notes }, colors: {} }, details);
}

/**
 * @param {import('../storage/history.js').State} start
 * @param {Details} details
 */
export async function openState(start, { title, id, level, lesson }) {
  const essence = JSON.stringify([title, start, lesson]);
  const isUntouchedTwin = (/** @type {SavedGame} */ it) =>
    it.moves.length === 0 && JSON.stringify([it.title, it.start, it.lesson]) === essence;
  const about = { id: id ?? freshGameId(), title, lesson, played: 0, seconds: 0, solved: false };
  const twin = id ? undefined : allGames().find(isUntouchedTwin);
  await resumeGame(
    twin ?? { ...about, level: level ?? (await levelOf(start.sheet)), start, moves: [], at: 0, tip: 0 },
  );
}

/** @param {SavedGame} saved */
export async function resumeGame(saved) {
  await game.take(saved);
  if (!/^(#\/?(play\b.*)?)?$/.test(location.hash)) location.hash = '#/play';
}

/** @param {Protocol.Sheet} sheet */
async function levelOf(sheet) {
  const { position } = await standing(sheet, 'restart');
  const { status, level } = await ask('solve', { position, options: { budget: LEVEL_BUDGET } });
  return status === 'solved' ? level : null;
}
