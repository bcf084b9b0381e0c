import { PRESETS } from '@battleship/engine';
import { expect } from '@playwright/test';

/** Takes the server's answers away from every tab, and leaves them its files, as a service worker would. */
export async function cutOff(page) {
  await page.context().route(/\/(api|socket\.io)\//, (route) => route.abort());
  await page.context().routeWebSocket(/socket\.io/, (socket) => socket.close());
}

/**
 * Makes Custom a short match: Junior, but with one shot a turn. Under Junior itself a lucky AI fires
 * on, and may win before a test has made the moves that it counts on.
 */
export function shortenCustomRules(context, basePath = '') {
  const custom = { ...PRESETS.junior.rules, turn: 'alternate' };
  return context.addInitScript(
    ([key, json]) => {
      if (!localStorage.getItem(key)) localStorage.setItem(key, json);
    },
    [
      `${basePath && `${basePath}:`}battleship.choice`,
      JSON.stringify({ preset: 'classic', level: 'officer', bestOf: null, custom }),
    ],
  );
}

/**
 * On plain http a page fetches all scripts after a while, one by one, for the browser's cache. Call this
 * before the page is loaded. What it gives moves the page's clock on, and waits for the last of them.
 */
export async function followCacheFilling(page, server) {
  const { hashTable } = await (await fetch(`${server.url}/ngsw.json`)).json();
  const last = Object.keys(hashTable).findLast((path) => path.endsWith('.js'));
  const seen = { hasBegun: false, isDone: false };
  page.on('request', (request) => (seen.hasBegun ||= request.url().endsWith('/ngsw.json')));
  page.on('requestfinished', (request) => {
    seen.isDone ||= request.resourceType() === 'fetch' && request.url().endsWith(last);
  });
  return async () => {
    // The code that sets the timer loads late.
    await expect
      .poll(async () => seen.hasBegun || page.clock.fastForward(15_000), { intervals: [1000] })
      .toBe(true);
    await expect.poll(() => seen.isDone, { timeout: 60_000 }).toBe(true);
  };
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
