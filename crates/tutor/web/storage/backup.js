// Everything stored, as one file.

import { download } from '../shell/dom.js';
import { savedGame } from './game.js';
import { progress } from './progress.js';
import { settings } from './settings.js';
import { VERSION } from './store.js';

const FORMAT = 'kitewing-tutor';
const MOST_BYTES = 16 << 20;

/** @type {import('./store.js').Store<any>[]} */
const STORES = [savedGame, progress, settings];

export function exportAll() {
  const parts = Object.fromEntries(STORES.map((store) => [store.shape.name, store.value]));
  const json = JSON.stringify({ format: FORMAT, version: VERSION, ...parts });
  download('kitewing.json', new Blob([json], { type: 'application/json' }));
}

/**
 * Takes in all of a file, or none of it.
 * @param {File} file
 */
export async function importAll(file) {
  const data = file.size <= MOST_BYTES ? await new Response(file).json().catch(() => null) : null;
  if (data?.format !== FORMAT) throw new Error('this is not a file that Kitewing exported');
  if (data.version !== VERSION) throw new Error('the file is from another version of Kitewing');
  const damaged = STORES.find(({ shape }) => !shape.isValid(data[shape.name]));
  if (damaged) throw new Error(`the file is damaged where it holds your ${damaged.shape.name}`);
  for (const store of STORES) store.set(store.shape.merge(store.value, data[store.shape.name]));
}
