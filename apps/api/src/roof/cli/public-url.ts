import { InvalidArgumentError } from 'commander';

/** These need no escaping in a page, a cookie or a proxy's configuration. */
const PLAIN_PATH = /^(\/[\w.~-]+)*$/;

/** The address as the settings hold it: an origin and any path, with no trailing slash. */
export function publicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InvalidArgumentError(
      'It must be an address such as https://example.org or https://example.org/games/sea/.',
    );
  if (url.search || url.hash || url.username || url.password)
    throw new InvalidArgumentError('It must have no ?query, #fragment, user name or password.');
  const path = url.pathname.replace(/\/$/, '');
  if (!PLAIN_PATH.test(path))
    throw new InvalidArgumentError(
      'Its path may have only a-z, A-Z, 0-9 and - _ . ~ between single slashes.',
    );
  return url.origin + path;
}
