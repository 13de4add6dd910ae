// What steps place and remove.

/**
 * In short, for people.
 * @param {Protocol.Step} step
 */
export const effects = (step) => claims(step).map((claim) => claim.replace('<>', '≠'));

/**
 * As the engine reads them.
 * @param {Protocol.Step} step
 */
export const claims = ({ placements, eliminations }) => [
  ...placements.map(({ cell, digit }) => `${cell}=${digit}`),
  ...eliminations.map(({ cell, digit }) => `${cell}<>${digit}`),
];

/**
 * Those of several steps together.
 * @param {Protocol.Step[]} steps
 */
export const conclusions = (steps) => ({
  placements: steps.flatMap((step) => step.placements),
  eliminations: steps.flatMap((step) => step.eliminations),
});
