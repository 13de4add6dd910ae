// Builds puzzles around patterns that random puzzles hardly ever show in full.

import { run } from './run.js';

/**
 * In a frame, `h` is a clue from its home digits and `a` one from the others. `?` may become a
 * clue, and `.` stays open. Whatever the digits, these clues make the pattern.
 */
const FRAMES = {
  loop: {
    home: '1234',
    tries: 6000,
    share: 0.55,
    cells: 'h.......h .a.a...a. ..h...h.. .a.???... ...???... ...???.a. ..h...h.. .a...a.a. h.......h',
  },
  tridagon: {
    home: '123',
    tries: 1500,
    share: 0.4,
    cells: '.aa.aa??? a.aa.a??? aa.aa.??? .aaa..??? a.aa.a??? aa..aa??? ......??? ......??? ?????????',
  },
};

/** How many choices of `?` cells to try for each solution. */
const CHOICES = 12;

/** The same numbers in [0, 1) on every run. */
function randomNumbers() {
  let state = 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

const houses = (index) => [
  Math.floor(index / 9),
  index % 9,
  Math.floor(index / 27) * 3 + Math.floor((index % 9) / 3),
];
const INDEXES = Array.from({ length: 81 }, (_, index) => index);
const PEERS = INDEXES.map((a) =>
  INDEXES.filter((b) => houses(a).some((house, kind) => house === houses(b)[kind])),
);

/** Random digits for the frame's clues, with none twice in a house; or nothing, if that fails. */
function fillIn(cells, home, random) {
  const grid = cells.map(() => '.');
  for (const [index, kind] of cells.entries()) {
    if (kind !== 'h' && kind !== 'a') continue;
    const taken = PEERS[index].map((peer) => grid[peer]);
    const free = [...'123456789'].filter(
      (digit) => home.includes(digit) === (kind === 'h') && !taken.includes(digit),
    );
    if (!free.length) return [];
    grid[index] = free[Math.floor(random() * free.length)];
  }
  return [grid.join('')];
}

/** Puzzles with one solution, one on each line. */
export async function puzzlesAround(name) {
  const { home, tries, share, cells: text } = FRAMES[name];
  const [cells, random] = [[...text.replaceAll(' ', '')], randomNumbers()];
  const frames = Array.from({ length: tries }, () => fillIn(cells, home, random)).flat();
  const drafts = new Set();
  for await (const { solution, defect } of run(['check'], frames.join('\n'))) {
    const digits = solution ?? defect?.solutions?.[0];
    const isClue = (kind) => (kind === '?' ? random() < share : kind !== '.');
    for (let choice = 0; digits && choice < CHOICES; choice += 1) {
      drafts.add(cells.map((kind, index) => (isClue(kind) ? digits[index] : '.')).join(''));
    }
  }
  const puzzles = [];
  for await (const { puzzle, solutions } of run(['check'], [...drafts].join('\n'))) {
    if (solutions === 1) puzzles.push(puzzle);
  }
  return puzzles.join('\n');
}
