// Runs the engine. The first message is the compiled module, and the rest are requests.

import { handle, initSync } from '../wasm/kitewing.js';

addEventListener('message', ({ data }) => {
  if (typeof data === 'string') postMessage(handle(data));
  else initSync({ module: data });
});
