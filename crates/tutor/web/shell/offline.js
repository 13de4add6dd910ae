// Has the static site keep a copy of itself.

import { isStatic } from '../engine/client.js';
import { button } from './controls.js';
import { notice } from './notices.js';

export async function workOffline() {
  if (!isStatic || !('serviceWorker' in navigator)) return;
  const workers = navigator.serviceWorker;
  if (workers.controller) {
    workers.addEventListener('controllerchange', () => {
      const reload = button('Reload', () => location.reload(), { kind: 'small' });
      notice('update', 'A new version of Kitewing is ready.', reload);
    });
  }
  try {
    await workers.register('service-worker.js');
  } catch {
    if (!workers.controller) notice('offline', 'This browser will not keep Kitewing for use offline.');
  }
}
