// What every browser test uses.

import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { expect };

/** Fails on any uncaught error, breach of the content security policy or request to another site. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(baseURL).origin) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** A cell, such as `r1c2`, of a board in a page or in part of one. */
export const cell = (scope, name) => scope.locator(`[role=gridcell][data-cell=${name}]`);

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** Asks the engine, through the page. */
export function ask(page, command, fields) {
  const call = async (request) => (await import(new URL('engine/client.js', location.href))).ask(...request);
  return page.evaluate(call, [command, fields]);
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}
