// The bank's positions for the lessons on other rules and small grids.

import { run } from './run.js';

const killer = ['--rules', 'killer', '--level', 'hard'];
const jigsaw = ['--rules', 'jigsaw', '--level', 'hard'];

/** By lesson, the puzzles to make, and for a children's lesson its technique. */
export const RECIPES = {
  ...Object.fromEntries(
    [
      'last-cell',
      'cage-combinations',
      'placed-combinations',
      'locked-digit',
      'single-innie',
    ].map((id) => [id, [['--rules', 'killer']]]),
  ),
  ...Object.fromEntries(
    [
      'innies',
      'outies',
      'cage-and-house',
      'hidden-cage',
      'blocked-combination',
      'innie-outie-difference',
      'killer-pair',
      'killer-triple',
    ].map((id) => [id, [killer]]),
  ),
  'split-cage': [['--rules', 'killer', '--level', 'expert']],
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

const POOL = 300;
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
    pools.set(key, await all(['generate', '--count', String(POOL), '--seed', String(seed), ...recipe]));
  return pools.get(key).map((puzzle) => JSON.stringify(puzzle));
}

/** A child's exercise is a puzzle's start, where the technique can be seen at once. */
async function* starts(puzzles, technique) {
  for (const [index, puzzle] of puzzles.entries()) {
    const [{ steps }] = await all(['steps', '--techniques', technique], puzzle);
    // A grid with the usual boxes needs no more than its digits.
    if (steps.length > 0) yield { number: index + 1, code: JSON.parse(puzzle).puzzle, step: steps[0] };
  }
}

/** The smallest steps of a lesson, each from a puzzle of its own. */
export async function variantPositions(id, count, seed) {
  const [recipe, ofChildren] = RECIPES[id];
  const puzzles = await poolOf(recipe, seed);
  const hits = new Map();
  for await (const hit of ofChildren
    ? starts(puzzles, ofChildren)
    : run(['hunt', '--find', id, '--along-path', '--by', 'eliminations'], puzzles.join('\n'))) {
    if (!hits.has(hit.number)) hits.set(hit.number, hit);
    if (hits.size === 8 * count) break;
  }
  if (hits.size < 3) throw new Error(`only ${hits.size} positions`);
  return [...hits.values()]
    .sort((a, b) => a.step.explanation.length - b.step.explanation.length)
    .slice(0, count);
}
