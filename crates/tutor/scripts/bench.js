// Times a hint in WebAssembly against the same hint in the native command.
//
//   node scripts/bench.js KITEWING SITE
//
// The positions are every step of puzzles that Kitewing generates. Both sides read a position,
// check it for mistakes, find the step and write it as JSON, on one thread. Times are CPU time, the
// best of three.

import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const [binary, site] = process.argv.slice(2);
const [PUZZLES, RUNS] = [40, 3];
const GROUPS = {
  'easy and medium': ['easy', 'medium'],
  hard: ['hard'],
  'expert and above': ['expert', 'master', 'extreme'],
};
/** Enough that starting the command is lost in the total. */
const HINTS = 4000;

const source = readFileSync(join(site, 'wasm/kitewing.js'), 'base64');
const { handle, initSync } = await import(`data:text/javascript;base64,${source}`);
initSync({ module: readFileSync(join(site, 'wasm/kitewing_bg.wasm')) });
const ask = (command, fields) => JSON.parse(handle(JSON.stringify({ command, ...fields })));

function* positions() {
  const puzzles = execFileSync(binary, [
    'generate',
    '--count',
    PUZZLES,
    '--seed',
    1,
    '--level',
    'expert..master',
  ]);
  for (const [puzzle] of String(puzzles).matchAll(/^[.\d]{81}/gm)) {
    let position = puzzle;
    for (const { level, placements, eliminations } of ask('solve', { position }).steps) {
      yield { level, line: ask('convert', { position, to: 'kitewing' }).text.trim() };
      position = ask('apply', { position, placements, eliminations });
    }
  }
}

function nativeSeconds(lines) {
  const script = 'TIMEFORMAT="%U %S"; time "$0" hint --json --quiet --threads 1 - > /dev/null';
  const { status, stderr } = spawnSync('bash', ['-c', script, binary], {
    input: lines.join('\n'),
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  const [user, system] = stderr.split(' ').map(Number);
  return user + system;
}

function wasmSeconds(lines) {
  const before = process.cpuUsage();
  for (const position of lines) handle(JSON.stringify({ command: 'hint', position }));
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const all = [...positions()];
console.log(
  '| Next step | Positions | Native, µs | WebAssembly, µs | Ratio |\n| --- | --: | --: | --: | --: |',
);
for (const [name, levels] of Object.entries(GROUPS)) {
  const group = all.filter(({ level }) => levels.includes(level));
  const lines = Array.from({ length: HINTS }, (_, index) => group[index % group.length].line);
  const best = (time) => (Math.min(...Array.from({ length: RUNS }, () => time(lines))) / HINTS) * 1e6;
  const [native, wasm] = [best(nativeSeconds), best(wasmSeconds)];
  console.log(
    `| ${name} | ${group.length} | ${native.toFixed(0)} | ${wasm.toFixed(0)} | ${(wasm / native).toFixed(2)} |`,
  );
}
