import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test as onPlainHttp } from './fixtures';

/** On localhost, which browsers trust as they do https, so that there is a service worker. */
export const test = onPlainHttp.extend({
  baseURL: ({ server }, use) => use(`http://localhost:${server.port}${server.basePath}`),
});

/** Opens Home, and waits until Settings says that the app is stored. */
export async function visitOnce(game) {
  await game.page.goto('/');
  await game.fromMenu('Settings');
  await expect(game.part('offline-readiness')).toContainText('opens offline');
  await game.button('Done').click();
}

/** The browser's switch may not reach a service worker, so the server goes too. */
export async function cutOff(context, server) {
  await server.kill();
  await context.setOffline(true);
}

/** Puts something else at the port of a server that is down, until the returned function is called. */
export async function standIn(server, handle) {
  const other = createServer(handle).listen(server.port, '127.0.0.1');
  await once(other, 'listening');
  return async () => {
    const closed = once(other.close(), 'close');
    other.closeAllConnections();
    await closed;
  };
}

/** What Angular's worker says of itself. */
export const workerState = (page) => page.evaluate(async () => (await fetch('ngsw/state')).text());

export const cachedPaths = (page) =>
  page.evaluate(async () => {
    const paths = [];
    for (const name of await caches.keys())
      for (const { url } of await (await caches.open(name)).keys())
        paths.push(new URL(url).pathname);
    return paths;
  });
