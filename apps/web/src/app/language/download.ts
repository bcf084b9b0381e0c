import type { Catalogue } from '@battleship/words';
import type { Offer } from './offered';

const TIMEOUT_MS = 60_000;

/** Fetches each file once. One that failed is asked for afresh. */
function downloads<Content>(): (path: string) => Promise<Content> {
  const asked = new Map<string, Promise<Content>>();
  const download = async (path: string): Promise<Content> => {
    const reply: { ok: boolean; json(): Promise<Content> } = await fetch(path, {
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!reply.ok) throw new Error(`The server does not have ${path}.`);
    return reply.json();
  };
  return (path) => {
    const content = asked.get(path) ?? download(path);
    asked.set(path, content);
    content.catch(() => asked.delete(path));
    return content;
  };
}

const firstAt = downloads<Catalogue>();
const restAt = downloads<Catalogue['messages']>();

export function firstPartOf(offer: Offer): Promise<Catalogue> {
  return firstAt(offer.first);
}

export async function wholeOf(offer: Offer): Promise<Catalogue> {
  const [first, rest] = await Promise.all([firstAt(offer.first), restAt(offer.rest)]);
  return { ...first, messages: { ...first.messages, ...rest } };
}
