// The player's preferences.

import { Store } from './store.js';

/**
 * @typedef {object} Settings
 * @property {'system' | 'light' | 'dark'} theme
 * @property {boolean} showPeers
 * @property {boolean} showClock
 * @property {string[]} techniquesOff Ids. Storing these leaves new techniques on.
 */

/** @type {Store<Settings>} */
export const settings = new Store({
  name: 'settings',
  version: 2,
  initial: /** @type {Settings} */ ({
    theme: 'system',
    showPeers: true,
    showClock: true,
    techniquesOff: [],
  }),
  isValid: (data) =>
    ['system', 'light', 'dark'].includes(data?.theme) &&
    typeof data.showClock === 'boolean' &&
    typeof data.showPeers === 'boolean' &&
    Array.isArray(data.techniquesOff),
  upgrade: ({ theme, showPeers, techniquesOff }) => ({ theme, showPeers, showClock: true, techniquesOff }),
});
