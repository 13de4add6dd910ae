// Keeps one whole version of the static site for use offline.

/** `cargo xtask site` fills this in. */
const SITE = { version: '', files: [''] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites on this host share the caches.
const PREFIX = `kitewing ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;

async function install() {
  const cache = await caches.open(CACHE);
  await cache.addAll(SITE.files.map((file) => new Request(file, { cache: 'no-cache' })));
  await worker.skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const options = { cacheName: CACHE, ignoreSearch: true, ignoreVary: true };
  // The page is kept under the name of its directory.
  const url = request.url.replace(/\/index\.html(?=$|[?#])/, '/');
  return (await caches.match(url, options)) ?? fetch(request);
}

worker.addEventListener('install', (event) => event.waitUntil(install()));
worker.addEventListener('activate', (event) => event.waitUntil(activate()));
worker.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));
