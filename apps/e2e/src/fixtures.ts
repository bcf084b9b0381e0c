import { test as base, expect, type BrowserContextOptions } from '@playwright/test';
import { Game } from './game';
import { Server } from './server';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

interface Fixtures {
  serverFlags: string[];
  /** The path that the server is under. `BASE_PATH=/games/sea` tries any test under one. */
  basePath: string;
  /** New and empty for each test, so that none depends on which others ran before it. */
  server: Server;
  /** Makes a page fail the test on any script fault, or request to another origin or path. */
  supervise: (page) => Game;
  game: Game;
  /** Somebody else, in a browser of their own. */
  another: (options?: BrowserContextOptions) => Promise<Game>;
}

/** Every test at the root runs on plain http at a name that is not localhost. */
export const test = base.extend<Fixtures>({
  serverFlags: [[], { option: true }],
  basePath: [process.env.BASE_PATH ?? '', { option: true }],
  server: async ({ serverFlags, basePath }, use) => {
    const server = new Server(serverFlags, basePath);
    await server.start();
    await use(server);
    await server.remove();
  },
  baseURL: ({ server: { port, basePath } }, use) =>
    use(basePath ? `http://localhost:${port}${basePath}` : `http://harbour.test:${port}`),
  supervise: async ({ baseURL, basePath }, use) => {
    const faults = [];
    await use((page) => {
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => {
        if (/Content.Security.Policy|^ERROR/i.test(message.text())) faults.push(message.text());
      });
      page.on('request', (request) => {
        if (!request.url().startsWith(baseURL)) faults.push(`Asked for ${request.url()}`);
      });
      const goto = page.goto.bind(page);
      // Playwright would read a test's `/play` as starting from the host's root.
      if (basePath) page.goto = (url, options) => goto(url.replace(/^\//, `${basePath}/`), options);
      return new Game(page, basePath);
    });
    expect(faults).toEqual([]);
  },
  game: ({ page, supervise }, use) => use(supervise(page)),
  another: async ({ browser, supervise }, use) => {
    const contexts = [];
    await use(async (options) => {
      contexts.push(await browser.newContext({ reducedMotion: 'reduce', ...options }));
      return supervise(await contexts.at(-1).newPage());
    });
    for (const context of contexts) await context.close();
  },
});
