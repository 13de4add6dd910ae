// Everything stored, as one file.

import { download } from '../shell/dom.js';
import { allGames, GAME, mergeGame } from './games.js';
import { mergeProgress, progress } from './progress.js';
import { settings } from './settings.js';
import { accept } from './store.js';
import { gamesOf, LINE } from './version1.js';

const FORMAT = 'kitewing-tutor';
const VERSION = 2;
const MOST_BYTES = 64 << 20;

export function exportAll() {
  const parts = { games: allGames(), progress: progress.value, settings: settings.value };
  const json = JSON.stringify({ format: FORMAT, version: VERSION, ...parts });
  download('kitewing.json', new Blob([json], { type: 'application/json' }));
}

/**
 * Takes in all of a file, or none of it. Returns the number of its games.
 * @param {File} file
 */
export async function importAll(file) {
  const data = file.size <= MOST_BYTES ? await new Response(file).json().catch(() => null) : null;
  if (data?.format !== FORMAT) throw new Error('this is not a file that Kitewing exported');
  if (data.version !== 1 && data.version !== VERSION)
    throw new Error('the file is from another version of Kitewing');
  /**
   * @template T
   * @param {import('./store.js').Shape<T>} shape
   * @param {unknown} part
   */
  function read(shape, part) {
    const value = accept(shape, data.version, part);
    if (!value) throw new Error(`the file is damaged where it holds your ${shape.name}`);
    return value;
  }
  const listed = /** @type {unknown[]} */ (Array.isArray(data.games) ? data.games : [null]);
  const games = data.version === 1 ? gamesOf(read(LINE, data.game)) : listed.map((game) => read(GAME, game));
  const [learned, chosen] = [read(progress.shape, data.progress), read(settings.shape, data.settings)];
  games.forEach(mergeGame);
  mergeProgress(learned);
  settings.set(chosen);
  return games.length;
}
