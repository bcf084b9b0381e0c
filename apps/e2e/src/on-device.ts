import { expect } from '@playwright/test';

/** Takes the server's answers away from every tab, and leaves them its files, as a service worker would. */
export async function cutOff(page) {
  await page.context().route(/\/(api|socket\.io)\//, (route) => route.abort());
  await page.context().routeWebSocket(/socket\.io/, (socket) => socket.close());
}

/** From Home, with the server out of reach, up to the first turn. */
export async function battleOnDevice(game) {
  await game.page.goto('/');
  await game.button('Play').click();
  await expect(game.page).toHaveURL(/\/local\/\w+$/);
  await game.button('Random').click();
  await game.ready();
}

/** Puts entries into one of the saved matches' stores, as `[key, value]`. */
export function putSaved(page, store, entries) {
  return page.evaluate(
    ([store, entries]) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open('battleship.matches');
        opening.onsuccess = () => {
          const transaction = opening.result.transaction(store, 'readwrite');
          for (const [key, value] of entries) transaction.objectStore(store).put(value, key);
          transaction.oncomplete = () => resolve(opening.result.close());
          transaction.onerror = reject;
        };
      }),
    [store, entries],
  );
}

/** What is listed of a match, without its log. */
export function savedEntry(id, changes = {}) {
  const rules = { preset: 'classic', custom: false, size: 10 };
  const state = { version: 1, updatedAt: 1e12, phase: 'battle', winner: null, winners: [] };
  const people = { kind: 'ai', ai: 'officer', names: ['Player'] };
  return [id, { format: 1, id, ...rules, ...state, ...people, ...changes }];
}
