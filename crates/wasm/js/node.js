// Under Node the engine is loaded on import, so `init` is not needed.

import { readFileSync } from 'node:fs';

import { initFrom } from './engine.js';

initFrom(readFileSync(new URL('wasm/kitewing_bg.wasm', import.meta.url)));

export * from './index.js';
