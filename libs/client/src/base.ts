// A server may stand under a path, as at https://example.org/games/sea/. It writes that into each
// page's <base>, and this is the one place that reads it.

interface BaseElement {
  readonly href: string;
  /** The way up to the game, from a page whose own files are in a folder below it. */
  readonly dataset: { readonly game?: string };
}

// Declared here, since this also runs in workers and in Node.
declare const document: { querySelector(name: 'base'): BaseElement | null } | undefined;
declare const location: Readonly<Record<'href' | 'origin' | 'pathname', string>>;

/** Such as `/games/sea`. It is empty at the root, and outside a browser. */
export function basePath(): string {
  if (typeof location === 'undefined') return '';
  // A worker has no page, but its script lies beside the game's.
  const base: BaseElement | null =
    typeof document === 'undefined'
      ? { href: location.href, dataset: {} }
      : document.querySelector('base');
  return base ? new URL(base.dataset.game ?? '.', base.href).pathname.slice(0, -1) : '';
}

/** What the browser must ask for to get one of the server's paths, such as `/api/docs`. */
export const underBase = (path: string): string => basePath() + path;

/** The path of the page that is open, as the router knows it, such as `/play`. */
export const pagePath = (): string => location.pathname.slice(basePath().length);

/** What a link to this server starts with, such as `https://example.org/games/sea`. */
export const siteAddress = (): string => location.origin + basePath();

/** The name of a storage key, database, cache, lock or channel, which all servers of one host would share. */
export function ownName(name: string): string {
  const base = basePath();
  return base ? `${base}:${name}` : name;
}
