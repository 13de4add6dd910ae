// Loads the WebAssembly module, and passes requests to it.

import { KitewingError, resultOf } from './error.js';
import load, { handle, initSync } from './wasm/kitewing.js';

/** @import { Ask, Responses } from './generated/protocol.js' */

let isLoaded = false;
/** @type {Promise<unknown> | undefined} */
let loading;

/**
 * Loads the engine. In a browser, wait for this before any other call. More calls cost nothing.
 * @param {string | URL | Response | ArrayBuffer | Uint8Array} [source] The file
 *   `kitewing/kitewing.wasm`, if it is not served from its place in the package.
 * @returns {Promise<void>}
 */
export async function init(source) {
  if (isLoaded) return;
  try {
    await (loading ??= load({ module_or_path: source }));
    isLoaded = true;
  } catch (cause) {
    const advice =
      "Is the .wasm file served? Vite before version 8 needs optimizeDeps: { exclude: ['kitewing'] }";
    throw new Error(`Kitewing's engine did not load. ${advice}`, { cause });
  } finally {
    loading = undefined;
  }
}

/** @param {Uint8Array} bytes */
export function initFrom(bytes) {
  initSync({ module: /** @type {BufferSource} */ (bytes) });
  isLoaded = true;
}

/**
 * @template {keyof Ask.Requests} Command
 * @param {Command} command
 * @param {Omit<Ask.Requests[Command], 'position'> & { position?: unknown }} fields
 * @returns {Responses[Command]}
 */
export function ask(command, fields) {
  return send(encode({ ...fields, command }));
}

/**
 * JSON.stringify would turn NaN into null, which means no limit.
 * @param {object} request
 */
export function encode(request) {
  return JSON.stringify(request, function (key, value) {
    // In a grid, it is an empty cell.
    if (Array.isArray(this) && this.length >= 9 && Number.isNaN(value)) return null;
    if (typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value))) {
      throw new KitewingError('invalid-argument', `${key}: expected a finite number`);
    }
    return ArrayBuffer.isView(value) ? Array.from(/** @type {Uint8Array} */ (value)) : value;
  });
}

/**
 * @param {string} request
 * @returns {any}
 */
export function send(request) {
  if (!isLoaded) throw new Error('Kitewing is not loaded yet: first `await init()`.');
  const response = resultOf(handle(request));
  for (const result of [response, ...(response.records ?? [])]) warnOnce(result);
  return response;
}

/** @type {Set<string>} */
const warned = new Set();

/** @param {{ warning?: string }} result */
function warnOnce({ warning }) {
  if (warning === undefined || warned.has(warning)) return;
  warned.add(warning);
  console.warn(`Kitewing: ${warning}`);
}
