// Times every hint along some puzzles, in the native command and in WebAssembly.
//
//   node scripts/bench.js KITEWING SITE PUZZLES
//
// Each puzzle is played to its end by following the hints. Both sides read a position, check it for
// mistakes, find the step and write it as JSON, on one thread.

import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const [binary, site, file] = process.argv.slice(2);
const ONE_THREAD = ['--quiet', '--threads', '1'];
/** The hints of a group are spread over so many turns, in which the two sides alternate. */
const TURNS = 10;

const source = readFileSync(join(site, 'wasm/kitewing.js'), 'base64');
const { handle, initSync } = await import(`data:text/javascript;base64,${source}`);
initSync({ module: readFileSync(join(site, 'wasm/kitewing_bg.wasm')) });
const ask = (command, fields) => JSON.parse(handle(JSON.stringify({ command, ...fields })));

/** Each position on the way, with the level of its hint and the milliseconds that it was waited for. */
async function follow(puzzles) {
  const native = spawn(binary, ['hint', '--json', '--from', 'kitewing', ...ONE_THREAD]);
  const [answers, hints] = [createInterface(native.stdout)[Symbol.asyncIterator](), []];
  for (const puzzle of puzzles) {
    let position = ask('apply', { position: puzzle });
    while (position.values.includes('.')) {
      const line = ask('convert', { position, to: 'kitewing' }).text.trim();
      const asked = performance.now();
      native.stdin.write(`${line}\n`);
      const { value } = await answers.next();
      const waited = performance.now() - asked;
      const { level, placements, eliminations } = JSON.parse(value).step;
      hints.push({ line, waited, isBasic: level === 'easy' || level === 'medium' });
      position = ask('apply', { position, placements, eliminations });
    }
  }
  native.stdin.end();
  return hints;
}

function milliseconds(task) {
  const before = performance.now();
  task();
  return performance.now() - before;
}

const native = (args, lines) =>
  milliseconds(() => {
    const options = { input: lines.join('\n'), stdio: ['pipe', 'ignore', 'inherit'] };
    if (spawnSync(binary, [...args, ...ONE_THREAD], options).status) throw new Error('the command failed');
  });

const wasm = (lines) =>
  milliseconds(() => lines.forEach((position) => handle(JSON.stringify({ command: 'hint', position }))));

/** The hints with the time that each side takes for all of them. */
function timed(hints) {
  let [inNative, inWasm] = [0, 0];
  for (let turn = 0; turn < TURNS; turn += 1) {
    const lines = hints.filter((_, index) => index % TURNS === turn).map(({ line }) => line);
    inNative += native(['hint', '--json'], lines);
    inWasm += wasm(lines);
  }
  return { waits: hints.map(({ waited }) => waited), inNative, inWasm };
}

function row(name, groups, solve) {
  const waits = groups.flatMap((group) => group.waits).sort((a, b) => a - b);
  const sum = (side) => groups.reduce((total, group) => total + group[side], 0);
  const p99 = waits[Math.floor(0.99 * waits.length)];
  const figures = [sum('inNative') / waits.length, p99, p99 / solve, sum('inWasm') / sum('inNative')];
  console.log(`| ${name} | ${waits.length} | ${figures.map((it) => it.toPrecision(3)).join(' | ')} |`);
}

const puzzles = readFileSync(file, 'utf8').match(/^[.\d]{81}/gm);
const hints = await follow(puzzles);
const solve = native(['solve'], puzzles) / puzzles.length;
console.log(`A default solve takes ${solve.toPrecision(3)} ms.\n`);
console.log('| Hints | Number | Mean, ms | 99%, ms | 99%, in solves | WebAssembly, times as long |');
console.log('| --- | --: | --: | --: | --: | --: |');
const [basic, advanced] = [true, false].map((kind) => timed(hints.filter(({ isBasic }) => isBasic === kind)));
row('Basics', [basic], solve);
row('Beyond the basics', [advanced], solve);
row('All', [basic, advanced], solve);
