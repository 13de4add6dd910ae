// Serves a directory as a plain static host would: node scripts/host.js DIRECTORY PORT [ENGINE]
//
// Given the address of a `kitewing serve`, it passes /api and /scan on to that, so that the page can be
// edited without rebuilding.

import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { buffer } from 'node:stream/consumers';

const [directory, port, engine] = process.argv.slice(2);

const TYPES = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
};

async function answer(request) {
  const path = new URL(request.url, 'http://localhost').pathname.replace(/\/$/, '/index.html');
  if (engine && (path === '/api' || path === '/scan')) {
    const headers = Object.entries(request.headers).filter(([name]) => /^(content-type|scan-)/.test(name));
    const reply = await fetch(new URL(path, engine), {
      method: 'POST',
      headers,
      body: await buffer(request),
    });
    return ['application/json', await reply.text()];
  }
  return [TYPES[extname(path)] ?? 'application/octet-stream', await readFile(join(directory, path))];
}

createServer((request, response) =>
  answer(request).then(
    ([type, body]) => response.writeHead(200, { 'Content-Type': type }).end(body),
    () => response.writeHead(404).end(),
  ),
).listen(Number(port), '127.0.0.1');
