// Diagrams, written as statements between semicolons or on lines of their own:
//   given r5c1 53.1       digits, running to the right from a cell; likewise `solved`
//   base r1 c3 b5         houses in a role
//   pivot r2c2 {12} P     cells in a role with all their candidates, and perhaps a label
//   pincer r7c1,r1c7 5    candidates in a role; `set1` to `set4`, `remove` and `place` are roles too
//   size 4                a smaller grid; `regions 1112…` gives a jigsaw's
//   clue cage r1c12 4     a rule, with its cells in order and its number
//   link 5r1c3=5r1c7-5r46c7    strong and weak links; `chain` also marks the nodes false and true

import { Board } from '../board/board.js';
import { candidateLine, CELLS, cellsWithin, indexOf } from '../board/cells.js';
import { h } from '../shell/dom.js';

/** @typedef {Pick<Protocol.View, 'houses' | 'cells' | 'labels' | 'candidates' | 'links'>} Marks */

/** @type {Record<string, string | undefined>} */
const ROLES = { remove: 'elimination', place: 'placement' };

/**
 * @param {import('./course.js').Diagram} diagram
 * @param {boolean} [hasLegend]
 */
export async function figure([caption, statements], hasLegend = true) {
  const { position, view } = readDiagram(statements);
  const board = new Board({ label: 'Diagram', legend: hasLegend });
  // In a chain, the cells that are tinted as pincers are its ends.
  const legend = statements.includes('chain ')
    ? [{ role: /** @type {const} */ ('pincer'), text: 'end' }]
    : [];
  await board.show(position, { ...view, legend }, { candidates: false });
  return h('figure', { class: 'diagram' }, board.element, h('figcaption', {}, caption));
}

/** @param {string} statements */
export function readDiagram(statements) {
  const [givens, values] = [CELLS.map(() => '.'), CELLS.map(() => '.')];
  /** @type {Marks} */
  const view = { houses: [], cells: [], labels: [], candidates: [], links: [] };
  /** @type {Protocol.Rules & { clues: Protocol.Clue[] }} */
  const rules = { size: 9, clues: [] };
  for (const statement of statements.split(/[;\n]/)) {
    const [verb, ...words] = statement.trim().split(' ');
    if (verb === 'given' || verb === 'solved') {
      const write = (/** @type {string[]} */ grid) =>
        grid.splice(indexOf(words[0]), words[1].length, ...words[1]);
      (verb === 'given' ? [givens, values] : [values]).forEach(write);
    } else if (verb === 'size') rules.size = Number(words[0]);
    else if (verb === 'regions') rules.regions = words[0];
    else if (verb === 'clue') rules.clues.push(clueOf(words));
    else if (verb === 'link' || verb === 'chain') addLinks(view, words[0], verb === 'chain');
    else addMarks(view, verb, words);
  }
  // The engine leaves out unmarked candidates, and so must the words for a screen reader.
  const candidates = candidateLine(rules.size, (cell, digit) =>
    view.candidates.some((it) => it.cell === cell && it.digit === digit),
  );
  const line = (/** @type {string[]} */ grid) =>
    cellsWithin(rules.size)
      .map((cell) => grid[indexOf(cell)])
      .join('');
  const isVariant = rules.size < 9 || rules.regions || rules.clues.length > 0;
  const under = isVariant && { layout: /** @type {const} */ ('custom'), rules };
  return { position: { givens: line(givens), values: line(values), candidates, ...under }, view };
}

/** @param {string[]} words */
function clueOf([rule, names, value]) {
  const cells = names ? cellsOf(names) : [];
  return { rule, cells, others: rule === 'arrow' ? [cells[0]] : [], ...(value && { value: Number(value) }) };
}

/**
 * @param {Marks} view
 * @param {string} verb
 * @param {string[]} words
 */
function addMarks(view, verb, words) {
  const [, name, number] = verb.match(/^(\D+)(\d?)$/) ?? [];
  const role = {
    role: /** @type {Protocol.Role} */ (ROLES[name] ?? name),
    ...(number && { set: Number(number) }),
  };
  if (/^[rcb]\d$/.test(words[0])) {
    view.houses.push(...words.map((house) => ({ house, cells: [], ...role })));
    return;
  }
  const [cells, digits, text] = words;
  for (const cell of cellsOf(cells)) {
    if (digits.startsWith('{') || text || name === 'pincer') view.cells.push({ cell, ...role });
    if (text) view.labels.push({ cell, text });
    view.candidates.push(
      ...(digits.match(/\d/g) ?? []).map((digit) => ({ cell, digit: Number(digit), ...role })),
    );
  }
}

/**
 * @param {Marks} view
 * @param {string} text
 * @param {boolean} isChain
 */
function addLinks(view, text, isChain) {
  const nodes = text.split(/[=-]/).map((node) => ({ digit: Number(node[0]), cells: cellsOf(node.slice(1)) }));
  const signs = text.match(/[=-]/g) ?? [];
  view.links.push(
    ...signs.map((sign, index) => ({ from: nodes[index], to: nodes[index + 1], strong: sign === '=' })),
  );
  for (const [index, { digit, cells }] of isChain ? nodes.entries() : []) {
    const role = /** @type {Protocol.Role} */ (index % 2 ? 'on' : 'off');
    view.candidates.push(...cells.map((cell) => ({ cell, digit, role })));
  }
}

/** @param {string} text Such as `r12c3,r5c5`. */
function cellsOf(text) {
  return text.split(',').flatMap((block) => {
    const [rows, columns] = block.slice(1).split('c');
    return [...rows].flatMap((row) => [...columns].map((column) => `r${row}c${column}`));
  });
}
