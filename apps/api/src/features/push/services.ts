/** Google's, for Chrome and most browsers built on it. Some builds are given the second. */
const KNOWN_HOSTS = ['fcm.googleapis.com', 'jmt17.google.com'];
/** Mozilla's, Apple's and Microsoft's are each at subdomains of one of these. */
const KNOWN_DOMAINS = ['.push.services.mozilla.com', '.push.apple.com', '.notify.windows.com'];

/** A host with an optional port, as `URL` writes it, or `null` if the text is anything else. */
export function hostIn(text: string): string | null {
  const address = `https://${text}`;
  return /^[^\s/\\?#@*]+$/.test(text) && URL.canParse(address) ? new URL(address).host : null;
}

/**
 * Names the push service that an endpoint is at, or gives `null` if the server may not post there.
 * A player chooses the endpoint, so this is all that keeps the server from calling its own network.
 */
export function serviceAt(endpoint: string, addedHosts: readonly string[]): string | null {
  if (!URL.canParse(endpoint)) return null;
  // `host` has the port unless it is 443, so no known service matches on another.
  const { protocol, username, password, host } = new URL(endpoint);
  if (protocol !== 'https:' || username !== '' || password !== '') return null;
  if (KNOWN_HOSTS.includes(host) || addedHosts.includes(host)) return host;
  if (!/^[a-z\d-]+(\.[a-z\d-]+)+$/.test(host)) return null;
  return KNOWN_DOMAINS.find((domain) => host.endsWith(domain))?.slice(1) ?? null;
}
