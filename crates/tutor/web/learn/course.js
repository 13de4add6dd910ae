// The lessons, in the suggested order.

import { setup } from '../engine/setup.js';
import candidates from './units/candidates.js';
import chains from './units/chains.js';
import children from './units/children.js';
import clues from './units/clues.js';
import extreme from './units/extreme.js';
import finsAndColors from './units/fins-and-colors.js';
import forcing from './units/forcing.js';
import jigsaw from './units/jigsaw.js';
import killer from './units/killer.js';
import killerFurther from './units/killer-further.js';
import oneDigit from './units/one-digit.js';
import rare from './units/rare.js';
import sets from './units/sets.js';
import shortChains from './units/short-chains.js';
import singles from './units/singles.js';
import uniqueness from './units/uniqueness.js';
import wings from './units/wings.js';

/** One paragraph or several, in the markup of `prose.js`. @typedef {string | string[]} Text */
/** A caption, and marks in the language of `diagram.js`. @typedef {[string, string]} Diagram */

/**
 * @typedef {object} Topic A further section of a lesson.
 * @property {string} title
 * @property {Text} text
 * @property {Diagram} diagram
 * @property {string} [example] The topic of a position in the bank.
 * @property {boolean} [isLookAlike] The diagram shows what the technique is not.
 */

/**
 * @typedef {object} Lesson
 * @property {Text} look What to look for.
 * @property {Text} why Why it works.
 * @property {string[]} search The search, step by step.
 * @property {string} [care] The usual mistake.
 * @property {Diagram} [diagram] Without one, the real example must do.
 * @property {{ technique: string, name: string, summary: string }} [forChildren] Such a lesson has its own id
 *   and name, and its exercises have no candidates.
 * @property {string} mark What to mark in practice.
 * @property {Topic[]} [topics]
 */

/** @typedef {{ title: string, intro: string, lessons: Record<string, Lesson> }} Unit */
/** @typedef {Lesson & { id: string, technique: Protocol.Technique, unit: Unit }} Entry */

export const UNITS = [
  singles,
  candidates,
  oneDigit,
  wings,
  uniqueness,
  finsAndColors,
  shortChains,
  chains,
  sets,
  rare,
  forcing,
  extreme,
  killer,
  killerFurther,
  jigsaw,
  clues,
  children,
];

/** Each lesson with its row of the catalogue. @type {Entry[]} */
export const COURSE = UNITS.flatMap((unit) =>
  Object.entries(unit.lessons).flatMap(([id, lesson]) => {
    const { technique: taught = id, ...names } = lesson.forChildren ?? {};
    const row = setup.techniques.find((it) => it.id === taught);
    return row
      ? [{ ...lesson, id, technique: { ...row, ...(lesson.forChildren && { ...names, aliases: [] }) }, unit }]
      : [];
  }),
);
