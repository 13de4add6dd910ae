// Rebuilds the lessons' bank of positions from Kitewing's own generator and hunts:
//   node scripts/bank.js PATH-TO-KITEWING [TECHNIQUE...]

import { readFile, writeFile } from 'node:fs/promises';

import { puzzlesAround } from './frames.js';
import { run } from './run.js';
import { RECIPES, variantPositions } from './variants.js';

const chosen = process.argv.slice(3);
const FILE = new URL('../web/learn/bank.json', import.meta.url);
const SEED = 1;
/** One example, and the rest for practice. */
const EACH = 5;
/** The puzzles whose whole paths are searched, so that most steps are really needed where they stand. */
const POOL = 6000;

/** What to hunt for where the pool has too few. The limits keep out simpler patterns in disguise. */
const QUERIES = {
  'finned-jellyfish': 'finned-jellyfish cells<=12',
  'simple-colors': 'simple-colors:trap cells<=8',
  'x-chain': 'x-chain:open size>=3 cells<=8',
  'bug-lite': 'bug-lite cells<=9',
  'als-chain': 'als-chain cells<=8',
  'franken-fish': 'franken-fish size=3',
  'mutant-fish': 'mutant-fish size=3',
  oddagon: 'oddagon cells<=8',
  'digit-forcing-chain': 'digit-forcing-chain length<=9',
  'cell-forcing-chain': 'cell-forcing-chain length>=7 length<=10',
  'house-forcing-chain': 'house-forcing-chain length>=7 length<=10',
  'forcing-net': 'forcing-net:singles length>=6 length<=10',
  'nested-forcing-net': 'nested-forcing-net length<=30',
  'sk-loop': 'sk-loop cells=16',
  msls: 'msls cells>=16',
  tridagon: 'tridagon:one-guardian',
};

/** The techniques whose puzzles are built around a frame of clues. */
const FRAMES = { 'sk-loop': 'loop', msls: 'loop', tridagon: 'tridagon', 'nested-forcing-net': 'loop' };

const hasBranches = ({ step }) =>
  step.notation.split(' || ').every((branch) => / [-=] /.test(branch.split('=>')[0]));

/** Some forms are valid, but a poor likeness of their technique. */
const LIKENESS = {
  swordfish: ({ measures }) => measures.cells >= 7,
  jellyfish: ({ measures }) => measures.cells >= 9,
  'simple-colors': ({ measures }) => measures.cells >= 5,
  'multi-colors': ({ measures }) => measures.cells >= 6 && measures.cells <= 8,
  'two-string-kite': ({ step }) => step.variant !== 'extended' || !step.notation.includes(';'),
  'aligned-pair-exclusion': ({ step }) => step.view.table.rows.length <= 9,
  'wxyz-wing': ({ step }) => step.view.cells.some(({ role }) => role === 'pivot'),
  // In two lines it would be an extended rectangle.
  'bug-lite': ({ step }) =>
    [1, 3].every((at) => new Set(step.view.cells.map(({ cell }) => cell[at])).size > 2),
  'franken-fish': ({ measures }) => measures.size <= 3,
  'mutant-fish': ({ measures }) => measures.size <= 3,
  'digit-forcing-chain': hasBranches,
  'cell-forcing-chain': hasBranches,
  'house-forcing-chain': hasBranches,
};

function isTypical(hit) {
  const inSets = hit.step.view.cells.filter(({ set }) => set).map(({ cell }) => cell);
  const setsOverlap = new Set(inSets).size < inSets.length;
  return !setsOverlap && (LIKENESS[hit.step.technique]?.(hit) ?? true);
}

function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}

function largestSet({ step }) {
  const sets = groupBy(
    step.view.cells.filter(({ set }) => set),
    ({ set }) => set,
  );
  return Math.max(...[...sets.values()].map((cells) => cells.length));
}

/** Further examples, for the lessons that go deepest: the topic, the query, and one more test. */
const TOPICS = {
  'two-string-kite': ['grouped', 'dual', 'extended'].map((form) => [
    form,
    `two-string-kite:${form} cells<=6`,
  ]),
  'xy-wing': [
    ['rectangle', 'xy-wing', ({ step }) => boxes(step) === 3],
    ['box', 'xy-wing eliminations>=3', ({ step }) => boxes(step) === 2],
  ],
  'aligned-pair-exclusion': [
    ['two-bivalue', 'aligned-pair-exclusion:type-1 size=2 cells=2'],
    ['two-cell-set', 'aligned-pair-exclusion:type-1 size=2 cells=3', (hit) => largestSet(hit) === 2],
    ['type-2', 'aligned-pair-exclusion:type-2 size=2 cells=3'],
    ['three-cell-set', 'aligned-pair-exclusion:type-1 size=2 cells=4', (hit) => largestSet(hit) === 3],
  ],
};

function boxes({ view }) {
  return new Set(view.cells.map(({ cell }) => [cell[1], cell[3]].map((line) => Math.ceil(line / 3)).join()))
    .size;
}

const generated = (count) => ['--generate', String(count), '--seed', String(SEED)];

/** The first hits of a query, each from a puzzle of its own. */
async function hunt(query, count, { accepts = () => true, puzzles, options = [] } = {}) {
  const hits = new Map();
  const args = ['hunt', '--threads', '1', '--find', query, '--by', 'eliminations', ...options];
  for await (const hit of run([...args, ...(puzzles ? [] : generated(300_000))], puzzles)) {
    if (hit.step && isTypical(hit) && accepts(hit) && !hits.has(hit.number)) hits.set(hit.number, hit);
    if (hits.size === count) break;
  }
  if (hits.size < count) throw new Error(`only ${hits.size} positions for ${query}`);
  return [...hits.values()];
}

/** The steps that the solver takes in the pool, by technique. */
async function neededSteps() {
  const hits = [];
  for await (const hit of run(['hunt', '--find', 'cells>=1', '--along-path', ...generated(POOL)])) {
    if (isTypical(hit)) hits.push(hit);
  }
  return groupBy(hits, ({ step }) => step.technique);
}

/** The smallest steps of each variant in turn, and the first variant twice: once as the example. */
function simplest(hits, variants) {
  const bySize = hits.toSorted((a, b) => a.measures.cells - b.measures.cells);
  const onePerPuzzle = [...groupBy(bySize, ({ number }) => number).values()].map(([first]) => first);
  const groups = groupBy(onePerPuzzle, ({ step }) => Math.max(0, variants.indexOf(step.variant)));
  const turns = [...groups].flatMap(([rank, group]) =>
    group.map((hit, index) => ({ hit, turn: (rank ? index + 1 : index) + rank / 10 })),
  );
  return turns
    .sort((a, b) => a.turn - b.turn)
    .map(({ hit }) => hit)
    .slice(0, EACH);
}

const built = new Map();

async function positions({ id, variants, family }, pool) {
  const [frame, query] = [FRAMES[id], QUERIES[id] ?? id];
  if (RECIPES[id]) return variantPositions(id, EACH, SEED);
  if (frame) {
    if (!built.has(frame)) built.set(frame, await puzzlesAround(frame));
    return hunt(query, 3, { puzzles: built.get(frame) });
  }
  const needed = simplest(pool.get(id) ?? [], variants);
  if (needed.length === EACH) return needed;
  const options = family === 'singles' ? ['--along-path'] : [];
  const count = id === 'exocet' ? 3 : EACH;
  const accepts = (hit) => needed.every(({ number }) => number !== hit.number);
  return [...needed, ...(await hunt(query, count - needed.length, { accepts, options }))];
}

function entry({ number, code, step }, more) {
  const claims = [
    ...step.placements.map(({ cell, digit }) => `${cell}=${digit}`),
    ...step.eliminations.map(({ cell, digit }) => `${cell}<>${digit}`),
  ];
  return { number, code, variant: step.variant ?? undefined, claims, ...more };
}

const bank = chosen.length ? JSON.parse(await readFile(FILE, 'utf8')).positions : {};
const catalogue = [];
for await (const technique of run(['techniques'])) catalogue.push(technique);
const isListed = (id) => catalogue.some((it) => it.id === id);
catalogue.push(...Object.keys(RECIPES).flatMap((id) => (isListed(id) ? [] : [{ id }])));
const wanted = catalogue.filter(({ id }) => !chosen.length || chosen.includes(id));
const pool = wanted.every(({ id }) => FRAMES[id] || RECIPES[id]) ? new Map() : await neededSteps();
for (const technique of wanted) {
  const { id } = technique;
  try {
    bank[id] = (await positions(technique, pool)).map((hit) => entry(hit, FRAMES[id] && { built: true }));
    for (const [topic, query, accepts] of TOPICS[id] ?? []) {
      bank[id].push(entry((await hunt(query, 1, { accepts }))[0], { topic }));
    }
    console.log(id, bank[id].map(({ number }) => number).join(' '));
  } catch (error) {
    console.error(`${id}: ${error.message}`);
    process.exitCode = 1;
  }
  const lines = (positions) => positions.map((position) => JSON.stringify(position)).join(',\n');
  const lists = catalogue.filter((it) => bank[it.id]).map((it) => `"${it.id}":[\n${lines(bank[it.id])}]`);
  await writeFile(FILE, `{"version":1,"seed":${SEED},"positions":{\n${lists.join(',\n')}}}\n`);
}
