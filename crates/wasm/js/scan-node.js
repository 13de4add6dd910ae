// Under Node the scanner is read from its file, which cannot be fetched.

import { readFileSync } from 'node:fs';

import { init } from './scan.js';

void init(readFileSync(new URL('wasm/scan_bg.wasm', import.meta.url)));

export * from './scan.js';
