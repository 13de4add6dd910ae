// Reaches the engine as WebAssembly. Each request has a worker to itself, so that a long search
// holds up nothing, and can be cancelled by ending its worker.

const MOST_WORKERS = 4;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Worker[]} */
const idle = [];
/** @type {((value: void) => void)[]} */
const waiting = [];
let working = 0;

/**
 * @param {string} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
export async function send(request, signal) {
  const module = await (compiled ??= compile());
  while (working >= MOST_WORKERS) await new Promise((resume) => waiting.push(resume));
  working += 1;
  try {
    signal?.throwIfAborted();
    return await run(idle.pop() ?? start(module), request, signal);
  } finally {
    working -= 1;
    waiting.shift()?.();
  }
}

async function compile() {
  const response = await fetch(new URL('../wasm/kitewing_bg.wasm', import.meta.url));
  // Not streamed, since some hosts send the wrong media type.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** @param {WebAssembly.Module} module */
function start(module) {
  const worker = new Worker(new URL('worker.js', import.meta.url), { type: 'module' });
  worker.postMessage(module);
  return worker;
}

/**
 * @param {Worker} worker
 * @param {string} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>}
 */
function run(worker, request, signal) {
  return new Promise((resolve, reject) => {
    const cancel = () => {
      worker.terminate();
      reject(signal?.aborted ? signal.reason : new Error('the engine failed'));
    };
    signal?.addEventListener('abort', cancel);
    worker.onerror = cancel;
    worker.onmessage = ({ data }) => {
      signal?.removeEventListener('abort', cancel);
      idle.push(worker);
      resolve(data);
    };
    worker.postMessage(request);
  });
}
