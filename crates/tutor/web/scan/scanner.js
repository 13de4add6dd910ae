// Has a picture read: by `kitewing serve`, or on the static site by a worker.

import { EngineError, isStatic } from '../engine/client.js';

/** @typedef {[number, number]} Share A point, in shares of a picture's width and height. */
/** @typedef {{ layout?: Protocol.Layout, corners?: Share[] }} ScanOptions */

const MOST_BYTES = 64 << 20;

/**
 * @param {Blob} picture
 * @param {ScanOptions} options
 * @param {AbortSignal} signal
 * @returns {Promise<Protocol.Scan>}
 */
export async function scan(picture, options, signal) {
  if (picture.size > MOST_BYTES) {
    throw new EngineError({ code: 'too-large', message: 'the file is over the limit of 64 MB', line: null });
  }
  const response = JSON.parse(
    await (isStatic ? inWorker : onServer)(picture, JSON.stringify(options), signal),
  );
  if (response.error) throw new EngineError(response.error);
  return response;
}

/** @typedef {(picture: Blob, options: string, signal: AbortSignal) => Promise<string>} Transport */

/** @type {Transport} */
async function onServer(body, options, signal) {
  const headers = { 'Content-Type': 'application/octet-stream', 'Scan-Options': options };
  return (await fetch('scan', { method: 'POST', headers, body, signal })).text();
}

/**
 * The worker ends with its picture, which gives the memory back.
 * @type {Transport}
 */
async function inWorker(picture, options, signal) {
  const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  try {
    const json = await new Promise((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error('the scanner did not load'));
      };
      worker.onmessage = ({ data }) => resolve(data);
      worker.postMessage({ picture, options });
    });
    navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage('keep the scanner'));
    return json;
  } finally {
    worker.terminate();
  }
}
