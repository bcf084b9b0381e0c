import type { Settings } from '../../ground/settings';

/** For a server with no public name. It is well formed, and its domain is reserved, so it is nobody's. */
const NO_CONTACT = 'mailto:battleship@example.com';

const DOMAIN = /^([a-z\d-]+\.)+[a-z][a-z\d-]*$/i;
const PRIVATE_DOMAIN = /\.(localhost|local|internal|lan|home\.arpa|test|invalid)$/i;

/** Whether it will do as a token's `sub` (RFC 8292, 2.1). Apple refuses one at `localhost`. */
export function isContact(text: string): boolean {
  if (!/^[!-~]{1,200}$/.test(text) || !URL.canParse(text)) return false;
  const domain = text.startsWith('https://')
    ? new URL(text).hostname
    : (/^mailto:[^@<>]+@(.+)$/.exec(text)?.[1] ?? '');
  return DOMAIN.test(domain) && !PRIVATE_DOMAIN.test(domain);
}

/** How a push service can reach this server's host. `origin` is where the player subscribed. */
export function contactFor(
  { pushContact, publicUrl }: Pick<Settings, 'pushContact' | 'publicUrl'>,
  origin: string | null,
): string {
  return [pushContact, publicUrl, origin].find((text) => isContact(text ?? '')) ?? NO_CONTACT;
}
