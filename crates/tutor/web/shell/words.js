// Small helpers for writing English.

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Makes a sentence of one of the engine's fragments.
 * @param {string} text
 */
export const sentence = (text) => capital(text) + (/[.?!]$/.test(text) ? '' : '.');

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) => `${number} ${noun}${number === 1 ? '' : 's'}`;
