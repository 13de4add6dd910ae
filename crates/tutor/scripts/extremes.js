// Makes the extreme puzzles that the daily one is drawn from: node scripts/extremes.js KITEWING
//
// Random puzzles are never that hard, so it climbs from those with a tridagon's frame, a clue at a time.

import { writeFile } from 'node:fs/promises';

import { puzzlesAround } from './frames.js';
import { run } from './run.js';

const FILE = new URL('../web/puzzles/extremes.json', import.meta.url);
const WANTED = 32;
const CLIMBERS = 8;

const withCell = (puzzle, at, mark) => puzzle.slice(0, at) + mark + puzzle.slice(at + 1);

/** The drafts that have one clue less, or one moved or changed. */
function neighbours(puzzle) {
  const cells = (text, isOpen) => [...text].flatMap((mark, at) => ((mark === '.') === isOpen ? [at] : []));
  const fewer = cells(puzzle, false).map((at) => withCell(puzzle, at, '.'));
  const added = (draft) =>
    cells(draft, true).flatMap((at) => [...'123456789'].map((it) => withCell(draft, at, it)));
  return [...fewer, ...fewer.flatMap(added)];
}

async function all(args, lines) {
  const results = [];
  for await (const result of run(args, lines.join('\n'))) results.push(result);
  return results;
}

const [extremes, seen] = [[], new Set()];
let drafts = (await puzzlesAround('tridagon')).split('\n');
while (extremes.length < WANTED) {
  const sound = (await all(['check'], drafts)).filter(({ solutions }) => solutions === 1);
  const fresh = sound.filter(({ puzzle }) => !seen.has(puzzle) && seen.add(puzzle));
  if (fresh.length === 0) throw new Error(`the climb ended with only ${extremes.length} puzzles`);
  const rated = await all(
    ['rate', '--scale', 'human'],
    fresh.map(({ puzzle }) => puzzle),
  );
  const isExtreme = ({ level }) => Number(level === 'extreme');
  rated.sort((a, b) => isExtreme(b) - isExtreme(a) || b.difficulty - a.difficulty);
  const best = rated.slice(0, CLIMBERS);
  extremes.push(...best.filter(isExtreme).map(({ puzzle }) => puzzle));
  console.log(`${rated.length} rated, up to ${best[0].difficulty} minutes; ${extremes.length} extreme`);
  drafts = best.flatMap(({ puzzle }) => neighbours(puzzle));
}
await writeFile(FILE, `${JSON.stringify(extremes, null, 0).replaceAll(',', ',\n')}\n`);
