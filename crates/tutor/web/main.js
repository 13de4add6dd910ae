// Starts the page.

import { loadSetup } from './engine/setup.js';
import { element } from './shell/dom.js';
import { report, showFailure } from './shell/notices.js';
import { workOffline } from './shell/offline.js';
import { startRouter } from './shell/router.js';
import { applyTheme, settingsButton } from './shell/settings-dialog.js';

addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  report(event.reason);
});
applyTheme();
element('.top').append(settingsButton());
loadSetup().then(startRouter, showFailure).then(workOffline);
