// The one error of the package.

/** @import { ErrorKind } from './generated/protocol.js' */

/** What every function throws when it cannot do its job. */
export class KitewingError extends Error {
  /**
   * @param {ErrorKind} code
   * @param {string} message
   * @param {number | null} line
   */
  constructor(code, message, line = null) {
    super(message);
    this.name = 'KitewingError';
    /** The cause, for programs, such as `wrong-length`. */
    this.code = code;
    /** The line of the input, from 1. */
    this.line = line;
  }
}

/**
 * The result that some JSON holds. If that is an error, it is thrown.
 * @param {string} json
 * @returns {any}
 */
export function resultOf(json) {
  const result = JSON.parse(json);
  if (result.error) throw new KitewingError(result.error.code, result.error.message, result.error.line);
  return result;
}
