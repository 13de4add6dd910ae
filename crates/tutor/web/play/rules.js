// The rules of the game in hand, as a player is told them.

import { geometryOf } from '../board/geometry.js';
import { openDialog } from '../shell/controls.js';
import { h } from '../shell/dom.js';
import { game } from './game.js';

export function rulesInWords() {
  const { sheet } = game.now;
  const sentences = geometryOf(sheet).sentences.map((it) => h('li', {}, it));
  const written = sheet.written_rules
    ? [
        h('h3', {}, 'The setter’s rules'),
        h('p', { class: 'written-rules', dir: 'auto' }, sheet.written_rules),
        h(
          'p',
          { class: 'muted' },
          'Kitewing does not read prose. Its checks and hints use only the list above.',
        ),
      ]
    : [];
  return [h('ul', { class: 'rules' }, sentences), ...written];
}

export const openRules = () => openDialog(`${geometryOf(game.now.sheet).title}: the rules`, rulesInWords());
