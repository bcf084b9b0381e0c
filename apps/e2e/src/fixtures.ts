import { test as base, expect } from '@playwright/test';
import { Game } from './game';
import { Server } from './server';

export { expect };

/** Every test runs on plain http at a name that is not localhost, and fails on any script fault. */
export const test = base.extend<{ game: Game }, { server: Server }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the needed fixtures from this pattern.
    async ({}, use) => {
      const server = new Server();
      await server.start();
      await use(server);
      await server.remove();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(`http://harbour.test:${server.port}`),
  game: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => {
      if (/Content.Security.Policy|^ERROR/i.test(message.text())) faults.push(message.text());
    });
    page.on('request', (request) => {
      if (!request.url().startsWith(baseURL)) faults.push(`Asked for ${request.url()}`);
    });
    await use(new Game(page));
    expect(faults).toEqual([]);
  },
});
