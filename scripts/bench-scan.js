// Times one picture in the native command and in WebAssembly, in turns.
//
//   node scripts/bench-scan.js KITEWING SITE PICTURE

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const [binary, site, file] = process.argv.slice(2);
const TURNS = 9;
/** The command reads the picture so many times, so that its start counts for little. */
const REPEATS = 4;

const source = readFileSync(join(site, 'wasm/scan.js'), 'base64');
const { initSync, scan } = await import(`data:text/javascript;base64,${source}`);
initSync({ module: readFileSync(join(site, 'wasm/scan_bg.wasm')) });
const picture = readFileSync(file);

function milliseconds(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

const turns = Array.from({ length: TURNS }, () => [
  milliseconds(() => execFileSync(binary, ['convert', '-q', '--threads=1', ...Array(REPEATS).fill(file)])) /
    REPEATS,
  milliseconds(() => scan(picture, '{}')),
]);
const [native, wasm] = [0, 1].map((side) => turns.map((it) => it[side]).sort((a, b) => a - b)[TURNS >> 1]);
console.log(
  `Native ${native.toFixed(0)} ms, WebAssembly ${wasm.toFixed(0)} ms: ${(wasm / native).toFixed(2)} times as long.`,
);
console.log(`The first scan in WebAssembly, while it is being compiled, took ${turns[0][1].toFixed(0)} ms.`);
