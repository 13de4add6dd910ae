// A game's history. It is a tree of moves that only grows, so a move made after Undo, or in another
// tab, destroys nothing. State 0 is the start, and each move makes the next one.

import { isCount, isRecordOf } from './store.js';

/** From 1 to 4, for a cell (`r1c2`) or a candidate (`r1c2.5`). @typedef {Record<string, number>} Colors */
/** @typedef {{ sheet: Protocol.Sheet, colors: Colors }} State */
/** @typedef {'values' | 'notes' | 'covered' | 'struck' | 'crossed'} Layer */

/**
 * What a move changed: by layer, the new text of each cell's index; and new colors, with 0 for none.
 * @typedef {Partial<Record<Layer, Record<string, string>>> & { colors?: Colors }} Changes
 */

/**
 * @typedef {object} Circumstances
 * @property {number} from The state that it was made in.
 * @property {number} seconds On the game's clock.
 * @property {string} [hint] The technique, if it applied a step or followed a hint.
 */

/** @typedef {Changes & Circumstances} Move */

/**
 * @typedef {object} History
 * @property {State} start
 * @property {Move[]} moves
 * @property {number} at The state on the board.
 * @property {number} tip The last state that Redo leads to.
 */

/** @type {Layer[]} */
const LAYERS = ['values', 'notes', 'covered', 'struck', 'crossed'];
const LAYOUTS = ['classic', 'x', 'windoku', 'x-windoku'];

/** @param {Layer} layer */
const separator = (layer) => (layer === 'values' ? '' : ',');

/**
 * A state and those before it, back to the start.
 * @param {History} history
 * @param {number} index
 */
export function lineTo({ moves }, index) {
  const line = [index];
  for (let at = index; at > 0; at = moves[at - 1].from) line.push(moves[at - 1].from);
  return line;
}

/**
 * @param {History} history
 * @param {number} [index]
 */
export function stateAt(history, index = history.at) {
  const line = lineTo(history, index).slice(0, -1).reverse();
  return changed(
    history.start,
    line.map((at) => history.moves[at - 1]),
  );
}

/**
 * @param {State} state
 * @param {Changes[]} moves
 * @returns {State}
 */
export function changed(state, moves) {
  const sheet = { ...state.sheet };
  for (const layer of LAYERS) {
    const cells = Object.assign(sheet[layer].split(separator(layer)), ...moves.map((move) => move[layer]));
    sheet[layer] = cells.join(separator(layer));
  }
  const colors = Object.assign({}, state.colors, ...moves.map((move) => move.colors));
  return { sheet, colors: Object.fromEntries(Object.entries(colors).filter(([, color]) => color)) };
}

/**
 * @param {State} before
 * @param {State} after
 * @returns {Changes}
 */
export function changesBetween(before, after) {
  /** @type {(old: any, now: any) => object} */
  const news = (old, now) => Object.fromEntries(Object.entries(now).filter(([key, it]) => it !== old[key]));
  const cleared = Object.fromEntries(Object.keys(before.colors).map((key) => [key, 0]));
  const layers = LAYERS.map((layer) => {
    const [old, now] = [before, after].map(({ sheet }) => sheet[layer].split(separator(layer)));
    return [layer, news(old, now)];
  });
  const all = [...layers, ['colors', news(before.colors, { ...cleared, ...after.colors })]];
  return Object.fromEntries(all.filter(([, changes]) => Object.keys(changes).length > 0));
}

/** @param {any} text */
const isGrid = (text) => typeof text === 'string' && /^[.1-9]{81}$/.test(text);

/** @param {any} text */
const isNotes = (text) => typeof text === 'string' && /^[1-9]{0,9}(,[1-9]{0,9}){80}$/.test(text);

/** @param {any} colors */
const isColors = (colors) => isRecordOf(colors, (color) => [0, 1, 2, 3, 4].includes(color));

/**
 * The engine judges the clues themselves.
 * @param {any} rules
 */
export const isRules = (rules) => [4, 5, 6, 7, 8, 9].includes(rules?.size) && Array.isArray(rules.clues);

/** @param {any} state */
export function isState(state) {
  const sheet = state?.sheet;
  return (
    isGrid(sheet?.givens) &&
    isGrid(sheet.values) &&
    [...sheet.givens].every((given, index) => given === '.' || given === sheet.values[index]) &&
    [sheet.notes, sheet.covered, sheet.ruled_out, sheet.struck, sheet.crossed].every(isNotes) &&
    (sheet.layout === 'custom' ? isRules(sheet.rules) : LAYOUTS.includes(sheet.layout)) &&
    typeof (sheet.written_rules ?? '') === 'string' &&
    typeof sheet.givens_known === 'boolean' &&
    isColors(state.colors)
  );
}

/** @param {any} history */
export function isHistory(history) {
  /** @type {(move: any, index: number) => boolean} */
  const isMove = (move, index) =>
    isCount(move?.from) &&
    move.from <= index &&
    isCount(move.seconds) &&
    typeof (move.hint ?? '') === 'string' &&
    isColors(move.colors ?? {}) &&
    LAYERS.every((layer) => Object.entries(move[layer] ?? {}).every(([at, text]) => fits(layer, at, text)));
  /** @type {(layer: Layer, at: string, text: any) => boolean} */
  const fits = (layer, at, text) =>
    /^([1-7]?\d|80)$/.test(at) &&
    typeof text === 'string' &&
    (layer === 'values'
      ? /^[.1-9]$/.test(text) && history.start.sheet.givens[at] === '.'
      : /^[1-9]{0,9}$/.test(text));
  return (
    isState(history?.start) &&
    Array.isArray(history.moves) &&
    history.moves.every(isMove) &&
    [history.at, history.tip].every((index) => isCount(index) && index <= history.moves.length)
  );
}
