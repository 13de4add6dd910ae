// Starts the page.

import { loadSetup } from './engine/setup.js';
import { button } from './shell/controls.js';
import { assign, element } from './shell/dom.js';
import { report, showFailure } from './shell/notices.js';
import { workOffline } from './shell/offline.js';
import { startRouter } from './shell/router.js';
import { migrateGames } from './storage/games.js';
import { settings } from './storage/settings.js';

function applyTheme() {
  const { theme } = settings.value;
  assign(document.documentElement, { 'data-theme': theme === 'system' ? null : theme });
}

addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  report(event.reason);
});
settings.watch(applyTheme);
applyTheme();
const openSettings = async () => (await import('./shell/settings-dialog.js')).openSettings();
element('.top').append(button('Settings', openSettings, { kind: 'quiet icon-only', icon: 'sliders' }));
Promise.all([loadSetup(), migrateGames()]).then(startRouter, showFailure).then(workOffline);
