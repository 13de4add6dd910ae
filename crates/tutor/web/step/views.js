// Parts of a step's view: what each depth of a hint, and each move of a chain, shows.

/** @param {{ role: string }} mark */
const isConclusion = ({ role }) => role === 'placement' || role === 'elimination';

/**
 * The view with nothing that gives the result away.
 * @param {Protocol.View} view
 * @returns {Partial<Protocol.View>}
 */
export function patternOnly({ houses, cells, labels, candidates, links }) {
  return { houses, cells, labels, links, candidates: candidates.filter((mark) => !isConclusion(mark)) };
}

/**
 * The view as it stands after one move of its walk. Links yet to be followed are left out.
 * @param {Protocol.View} view
 * @param {number} index
 * @returns {Partial<Protocol.View>}
 */
export function walkedTo({ cells, labels, links, walk }, index) {
  /** @type {Protocol.Move[]} */
  let moves = [];
  for (const move of walk.slice(0, index + 1)) {
    moves = [...moves.filter(({ branch, depth }) => branch === move.branch && depth <= move.depth), move];
  }
  const candidates = moves.flatMap(({ on, off }) => [
    ...off.map((candidate) => ({ ...candidate, role: /** @type {const} */ ('off') })),
    ...on.map((candidate) => ({ ...candidate, role: /** @type {const} */ ('on') })),
  ]);
  const followed = moves.flatMap((move) => move.links.map((link) => links[link]));
  return { cells, labels, candidates, links: followed, walk: moves };
}
