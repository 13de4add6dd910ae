// Reaches the engine in `kitewing serve`.

/**
 * @param {string} body
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export async function send(body, signal) {
  try {
    const headers = { 'Content-Type': 'application/json' };
    return await (await fetch('api', { method: 'POST', headers, body, signal })).text();
  } catch (cause) {
    signal?.throwIfAborted();
    throw new Error('the engine does not answer. Is “kitewing serve” still running?', { cause });
  }
}
