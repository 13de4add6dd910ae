// Reaches the engine in `kitewing serve`.

import { dismiss, notice, Reported } from '../shell/notices.js';

const MILLISECONDS_BETWEEN_TRIES = 3000;
let retry = 0;

/**
 * @param {string} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export async function send(body, signal) {
  try {
    const headers = { 'Content-Type': 'application/json' };
    const response = await (await fetch('api', { method: 'POST', headers, body, signal })).text();
    clearTimeout(retry);
    dismiss('engine');
    return response;
  } catch (cause) {
    signal?.throwIfAborted();
    const error = new Reported('The engine does not answer. Is “kitewing serve” still running?', { cause });
    notice('engine', error.message);
    clearTimeout(retry);
    retry = setTimeout(() => send('{"command":"formats"}').catch(() => {}), MILLISECONDS_BETWEEN_TRIES);
    throw error;
  }
}
