// The page's one way to the engine, whether that is a server or WebAssembly.

/** Whether this is the static site. */
export const isStatic = document.documentElement.dataset.engine === 'worker';

const transport = isStatic ? import('./workers.js') : import('./server.js');

/** The engine's refusal of a request. */
export class EngineError extends Error {
  /** @param {Protocol.Error} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/**
 * @template {keyof Protocol.Requests} Command
 * @param {Command} command
 * @param {Protocol.Requests[Command]} fields
 * @param {AbortSignal} [signal] Cancels the request, which then fails with an `AbortError`.
 * @returns {Promise<Protocol.Responses[Command]>}
 */
export async function ask(command, fields, signal) {
  const { send } = await transport;
  const response = JSON.parse(await send(JSON.stringify({ command, ...fields }), signal));
  signal?.throwIfAborted();
  if (response.error) throw new EngineError(response.error);
  return response;
}
