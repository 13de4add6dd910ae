// Parts of a step's view: what each depth of a hint, and each move of a chain, shows.

/** @param {{ role: string }} mark */
const isConclusion = ({ role }) => role === 'placement' || role === 'elimination';

/**
 * The view with nothing that gives the result away.
 * @param {Protocol.View} view
 * @returns {Partial<Protocol.View>}
 */
export function patternOnly(view) {
  return {
    ...view,
    table: null,
    walk: [],
    candidates: view.candidates.filter((mark) => !isConclusion(mark)),
  };
}

/**
 * The view of just where to look.
 * @param {Protocol.View} view
 * @returns {Partial<Protocol.View>}
 */
export function lookOnly({ look, bare }) {
  const legend = [...look.houses, ...look.cells].map(({ role }) => ({ role, text: 'look here' }));
  return { ...look, bare, legend };
}

/**
 * The view as it stands after one move of its walk, whose cells are tinted. Links yet to be followed
 * are left out, and so are the numbers of later moves.
 * @param {Protocol.View} view
 * @param {number} index
 * @returns {Partial<Protocol.View>}
 */
export function walkedTo({ cells, labels, legend, links, walk }, index) {
  /** @type {Protocol.Move[]} */
  let moves = [];
  for (const move of walk.slice(0, index + 1)) {
    moves = [...moves.filter(({ branch, depth }) => branch === move.branch && depth <= move.depth), move];
  }
  const candidates = moves.flatMap(({ on, off }) => [
    ...off.map((candidate) => ({ ...candidate, role: /** @type {const} */ ('off') })),
    ...on.map((candidate) => ({ ...candidate, role: /** @type {const} */ ('on') })),
  ]);
  const { on, off } = walk[index];
  const role = /** @type {const} */ ('target');
  const isLater = (/** @type {Protocol.Label} */ { text }) => Number(text) > index + 1;
  const waits = (/** @type {Protocol.CellMark} */ { cell, set }) =>
    set && labels.some((it) => it.cell === cell) && labels.every((it) => it.cell !== cell || isLater(it));
  return {
    cells: [
      ...cells.filter((it) => !waits(it)),
      ...(on.length ? on : off).map(({ cell }) => ({ cell, role })),
    ],
    labels: labels.filter((label) => !isLater(label)),
    legend: [...legend, { role, text: 'this move' }],
    candidates,
    links: moves.flatMap((move) => move.links.map((link) => links[link])),
    walk: moves,
  };
}
