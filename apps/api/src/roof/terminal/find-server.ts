import { HttpClient } from '@battleship/client/http';

/** Each part of a path costs a request. */
const MOST_PARTS = 8;

/** Only a server refuses this in its own words. Its health would not do: that is told outside its path too. */
async function isServer(url: string): Promise<boolean> {
  const me = await new HttpClient({ url }).call('GET me');
  return !me.ok && !['unreachable', 'not-found'].includes(me.code);
}

/**
 * The server that an address belongs to. `https://example.org/play` may be a page of one at the root,
 * or a server under that path, so each start of it is asked, and the longest that answers is taken.
 */
export async function findServer(address: string): Promise<string | undefined> {
  const { origin, pathname } = new URL(address);
  const parts = pathname.split('/').filter(Boolean).slice(0, MOST_PARTS);
  const starts = parts.map((_, index) => [origin, ...parts.slice(0, index + 1)].join('/'));
  const candidates = [origin, ...starts];
  const answers = await Promise.all(candidates.map(isServer));
  return candidates[answers.lastIndexOf(true)];
}
