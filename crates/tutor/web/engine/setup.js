// What the engine says once, before any page is shown.

import { ask } from './client.js';

/** @type {Protocol.Setup} */
export let setup;

export async function loadSetup() {
  setup = await ask('tutor.setup', {});
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(setup.stylesheet);
  document.adoptedStyleSheets = [sheet];
}

/** The catalogue by family, each in the solver's order. */
export const families = () => Map.groupBy(setup.techniques, (technique) => technique.family_name);
