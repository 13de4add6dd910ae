// Opens a page that imports the installed package, and prints what it shows.
//   node browser.js PLAYWRIGHT CHROMIUM

import { createRequire } from 'node:module';

const [playwright, executablePath] = process.argv.slice(2);
const { chromium } = createRequire(import.meta.url)(playwright);

const PAGE = `<script type="module">
  import { EXAMPLE, hint, init, solve } from './node_modules/kitewing/index.js';
  const early = await Promise.resolve(EXAMPLE).then(hint).catch((error) => error.message);
  const missing = await init('missing.wasm').catch((error) => error.message);
  await Promise.all([init(), init()]);
  document.title = JSON.stringify([early, missing, solve(EXAMPLE).status]);
</script>`;

const browser = await chromium.launch({ executablePath });
const page = await browser.newPage();
page.on('pageerror', console.error);
await page.route('**', (route) => {
  const { pathname } = new URL(route.request().url());
  if (pathname === '/') return route.fulfill({ contentType: 'text/html', body: PAGE });
  return route.fulfill(pathname.startsWith('/node_modules/') ? { path: `.${pathname}` } : { status: 404 });
});
await page.goto('http://localhost/');
await page.waitForFunction(() => document.title);
console.log(await page.title());
await browser.close();
