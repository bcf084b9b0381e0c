const SCHEME = /^postgres(?:ql)?:\/\//;
const SIGN_IN = /(?<=^\w+:\/\/)[^/]*(?=@)/;

const SHAPE = '--database-url must look like postgres://user:password@host/database.';

function isDecodable(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * A URL as psql reads it, written so that Node reads it alike: to psql a `#`, a `?` or a space is
 * part of the password. A failure never quotes it.
 */
export function readPostgresUrl(text: string): string {
  const url = text
    .trim()
    .replace(SIGN_IN, (signIn) => signIn.replace(/[#?@]/g, encodeURIComponent))
    .replaceAll(' ', '%20');
  if (!SCHEME.test(url)) throw new Error(SHAPE);
  if (!isDecodable(url))
    throw new Error('In --database-url, write each % of a password or name as %25.');
  // With no host, the query or the environment names one.
  const hosted = url.replace(/(?<=^\w+:\/\/[^/]*)@\//, '@localhost/');
  if (!URL.canParse(hosted) || /^\w+:\/\/[^/@]*:[^@]*\/[^?]*@/.test(url))
    throw new Error(`${SHAPE} Write a / in the password as %2F.`);
  return url;
}

/** Where a database is, with no password. */
export function placeOf(url: string): string {
  return `postgres://${url.replace(SCHEME, '').replace(/^[^/]*@|[?#].*/g, '')}`;
}

const SSL_MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];

/**
 * The URLs to give the driver, in the order in which to try them, so that `sslmode` means what it
 * does to psql. Left to itself the driver checks the certificate in every mode, and never falls back.
 */
export function waysToConnect(url: string): string[] {
  const [base = '', query] = url.split(/\?(.*)/s);
  const given = new URLSearchParams(query);
  const mode = given.get('sslmode') ?? process.env.PGSSLMODE ?? '';
  const inMode = (sslmode: string): string => {
    const params = new URLSearchParams(given);
    params.set('sslmode', sslmode);
    params.set('uselibpqcompat', 'true');
    if (params.get('sslrootcert') === 'system') params.delete('sslrootcert');
    return `${base}?${params.toString()}`;
  };
  if (given.get('sslrootcert') === 'system') return [inMode('verify-full')];
  // The driver's own words, and certificates with no mode, which it takes as `verify-full`.
  if (mode === 'no-verify' || (!mode && [...given.keys()].some((key) => key.startsWith('ssl'))))
    return [url];
  if (mode === '' || mode === 'allow') return ['disable', 'require'].map(inMode);
  if (mode === 'prefer') return ['require', 'disable'].map(inMode);
  // Anybody can get a certificate from a public authority, so then the name on it must be right too.
  if (mode === 'verify-ca' && !given.has('sslrootcert')) return [inMode('verify-full')];
  if (SSL_MODES.includes(mode)) return [inMode(mode)];
  throw new Error(`sslmode must be one of ${SSL_MODES.join(', ')}`);
}
