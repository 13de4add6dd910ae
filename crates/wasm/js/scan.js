// Reads positions from screenshots and photos. It has a WebAssembly module of its own.

import { KitewingError, resultOf } from './error.js';
import load, { scan as read } from './wasm/scan.js';

/** @import { Layout, Scan } from './generated/protocol.js' */

/**
 * @typedef {object} ScanOptions
 * @property {Layout} [layout] The houses in play, which are not read from the picture.
 * @property {[number, number][]} [corners] Where the grid is, if it is not found: four points
 *   clockwise, each as shares of the picture's width and height.
 */

/** @type {Promise<unknown> | undefined} */
let loading;

/**
 * Loads the scanner ahead of time. Otherwise the first scan does.
 * @param {string | URL | Response | ArrayBuffer | Uint8Array} [source] The file
 *   `kitewing/scan.wasm`, if it is not served from its place in the package.
 * @returns {Promise<void>}
 */
export async function init(source) {
  try {
    await (loading ??= load({ module_or_path: source }));
  } catch (cause) {
    loading = undefined;
    throw new Error("Kitewing's scanner did not load. Is its .wasm file served?", { cause });
  }
}

/**
 * Reads the position in a PNG, JPEG or WebP file.
 * @param {Blob | ArrayBuffer | Uint8Array} picture
 * @param {ScanOptions} [options]
 * @returns {Promise<Scan>}
 */
export async function scan(picture, options) {
  const bytes = picture instanceof Blob ? await picture.arrayBuffer() : picture;
  if (!(bytes instanceof ArrayBuffer || bytes instanceof Uint8Array)) {
    throw new KitewingError('invalid-argument', 'a picture is a Blob, an ArrayBuffer or a Uint8Array');
  }
  await init();
  return resultOf(read(new Uint8Array(bytes), JSON.stringify(options ?? {})));
}
