// The bank's positions for the lessons on other rules and small grids.

import { execFileSync } from 'node:child_process';

import { run } from './run.js';

const killer = ['--rules', 'killer', '--level', 'hard'];
const jigsaw = ['--rules', 'jigsaw', '--level', 'hard'];

/** By lesson, the puzzles to make, and the technique if the exercise is a puzzle's start. */
export const RECIPES = {
  ...Object.fromEntries(
    ['last-cell', 'cage-combinations', 'placed-combinations', 'locked-digit', 'single-innie'].map((id) => [
      id,
      [['--rules', 'killer']],
    ]),
  ),
  ...Object.fromEntries(
    [
      'cage-and-house',
      'hidden-cage',
      'blocked-combination',
      'innie-outie-difference',
      'killer-pair',
      'killer-triple',
    ].map((id) => [id, [killer]]),
  ),
  ...Object.fromEntries(['innies', 'outies'].map((id) => [id, [['--rules', 'killer', '--needs', id]]])),
  'split-cage': [['--rules', 'killer'], 'split-cage'],
  'law-of-leftovers': [jigsaw],
  'double-pointing': [jigsaw],
  'double-claiming': [jigsaw],
  'extended-pointing': [['--rules', 'anti-knight']],
  'extended-naked-set': [['--rules', 'anti-knight']],
  'no-partner': [['--rules', 'kropki', '--size', '6']],
  'thermometer-range': [['--rules', 'thermo']],
  'whisper-alternation': [['--rules', 'whisper']],
  'shared-partner': [['--rules', 'whisper']],
  'sum-bounds': [['--rules', 'arrow']],
  runs: [['--rules', 'renban']],
  fillings: [['--rules', 'sandwich', '--size', '6']],
  'clue-pointing': [['--rules', 'arrow']],
  'clue-forcing-chain': [['--rules', 'arrow', '--level', 'master']],
  'first-gap': [['--size', '4', '--clues', '8-10'], 'full-house'],
  'first-place': [['--size', '4', '--clues', '5-6'], 'hidden-single'],
  'first-look': [['--size', '4', '--clues', '5-6'], 'naked-single'],
  'six-place': [['--size', '6', '--clues', '14-16', '--level', 'easy'], 'hidden-single'],
  'six-look': [['--size', '6', '--clues', '14-16', '--level', 'easy'], 'naked-single'],
};

/** Puzzles that are made to need the step all have it, so a few will do. */
const poolSize = (recipe) => (recipe.includes('--needs') ? 8 : 300);
const pools = new Map();

async function all(args, input) {
  const results = [];
  for await (const result of run(args, input)) results.push(result);
  return results;
}

/** New puzzles, as lines of JSON. */
async function poolOf(recipe, seed) {
  const key = recipe.join(' ');
  if (!pools.has(key))
    pools.set(
      key,
      await all(['generate', '--count', String(poolSize(recipe)), '--seed', String(seed), ...recipe]),
    );
  return pools.get(key).map((puzzle) => JSON.stringify(puzzle));
}

/** The puzzles in which a technique can be seen at once, with no Full House to hide it. */
async function* starts(puzzles, technique) {
  for (const [index, puzzle] of puzzles.entries()) {
    const stepsOf = async (id) => (await all(['steps', '--techniques', id], puzzle))[0].steps;
    const steps = await stepsOf(technique);
    if (steps.length === 0) continue;
    if (technique.endsWith('-single') && (await stepsOf('full-house')).length > 0) continue;
    const code = execFileSync(process.argv[2], ['convert', '--to', 'line'], {
      input: puzzle,
      encoding: 'utf8',
    });
    yield { number: index + 1, code: code.trim(), step: steps[0] };
  }
}

/** Innies split a cage into its outies, so only another clue makes a split: here an X or a V. */
async function withSumInCage(line) {
  const [puzzle, [{ solution }]] = [JSON.parse(line), await all(['check'], line)];
  const indexOf = (cell) => 9 * (cell[1] - 1) + (cell[3] - 1);
  const mark = puzzle.rules.clues
    .filter(({ cells }) => cells.length >= 4)
    .flatMap(({ cells }) => cells.flatMap((a) => cells.map((b) => [a, b])))
    .filter(([a, b]) => [1, 9].includes(indexOf(b) - indexOf(a)))
    .map((cells) => ({
      rule: 'xv',
      cells,
      value: cells.reduce((sum, it) => sum + Number(solution[indexOf(it)]), 0),
    }))
    .find(({ value }) => value === 5 || value === 10);
  if (mark) puzzle.rules.clues.push(mark);
  return JSON.stringify(puzzle);
}

/** The smallest steps of a lesson, each from a puzzle of its own. */
export async function variantPositions(id, count, seed) {
  const [recipe, atStart] = RECIPES[id];
  const pool = await poolOf(recipe, seed);
  const puzzles = id === 'split-cage' ? await Promise.all(pool.slice(0, 60).map(withSumInCage)) : pool;
  const hits = new Map();
  for await (const hit of atStart
    ? starts(puzzles, atStart)
    : run(['hunt', '--find', id, '--along-path', '--by', 'eliminations'], puzzles.join('\n'))) {
    if (!hits.has(hit.number)) hits.set(hit.number, hit);
    if (hits.size === 8 * count) break;
  }
  if (hits.size < 3) throw new Error(`only ${hits.size} positions`);
  return [...hits.values()]
    .sort((a, b) => a.step.explanation.length - b.step.explanation.length)
    .slice(0, count);
}
