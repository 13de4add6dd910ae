// Keeps one whole version of the static site for use offline. The scanner is large, so it is kept
// only for those who have used it.

/** `cargo xtask site` fills this in. */
const SITE = { version: '', files: [''], scanner: [''] };

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Other sites on this host share the caches.
const PREFIX = `kitewing ${worker.registration.scope} `;
const CACHE = PREFIX + SITE.version;

/** @param {string[]} files */
async function keep(files) {
  const cache = await caches.open(CACHE);
  await cache.addAll(files.map((file) => new Request(file, { cache: 'no-cache' })));
}

async function keepScanner() {
  if (!(await caches.match(SITE.scanner[0], { cacheName: CACHE }))) await keep(SITE.scanner);
}

async function install() {
  const hadScanner = await caches.match(SITE.scanner[0]);
  await keep(hadScanner ? [...SITE.files, ...SITE.scanner] : SITE.files);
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
worker.addEventListener('message', (event) => event.waitUntil(keepScanner()));
