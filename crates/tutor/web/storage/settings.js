// The player's preferences.

import { Store } from './store.js';

/**
 * @typedef {object} Settings
 * @property {'system' | 'light' | 'dark'} theme
 * @property {boolean} partialMarks Whether the player notes only some candidates.
 * @property {boolean} showPeers
 * @property {string[]} techniquesOff Ids. Storing these leaves new techniques on.
 */

/** @type {Store<Settings>} */
export const settings = new Store({
  name: 'settings',
  initial: /** @type {Settings} */ ({
    theme: 'system',
    partialMarks: false,
    showPeers: true,
    techniquesOff: [],
  }),
  isValid: (data) =>
    ['system', 'light', 'dark'].includes(data?.theme) &&
    typeof data.partialMarks === 'boolean' &&
    typeof data.showPeers === 'boolean' &&
    Array.isArray(data.techniquesOff),
  merge: (_own, imported) => imported,
});
