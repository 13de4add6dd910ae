// Says why a search gave no step, or stopped short.

import { h } from '../shell/dom.js';
import { sentence } from '../shell/words.js';
import { settings } from '../storage/settings.js';

/**
 * @param {Protocol.Status | Protocol.HintStatus} status
 * @param {Protocol.Defect | null} [defect]
 */
export function impasse(status, defect) {
  return h('p', { class: defect ? 'callout bad' : 'callout', role: 'status' }, reason(status, defect));
}

/**
 * @param {Protocol.Status | Protocol.HintStatus} status
 * @param {Protocol.Defect | null} [defect]
 */
function reason(status, defect) {
  if (defect) return sentence(`This puzzle has ${defect.message}`);
  if (status === 'solved') return 'The puzzle is solved.';
  if (status === 'out-of-budget') return 'The search reached its limit before it found the next step.';
  return settings.value.techniquesOff.length
    ? 'None of the techniques that are switched on goes further.'
    : 'None of Kitewing’s techniques goes further.';
}
