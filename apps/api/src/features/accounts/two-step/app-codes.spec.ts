import { newAppSecret, stepOfCode } from './app-codes';

/** The RFC's SHA-1 secret, the ASCII of 12345678901234567890, in Base32. */
const SECRET = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';

// RFC 6238, appendix B. Its codes have eight digits, of which a code of six is the end.
it.each([
  [59, 0x1, '94287082'],
  [1111111109, 0x23523ec, '07081804'],
  [1111111111, 0x23523ed, '14050471'],
  [1234567890, 0x273ef07, '89005924'],
  [2000000000, 0x3f940aa, '69279037'],
  [20000000000, 0x27bc86aa, '65353130'],
])('takes the RFC’s code for %i s', (seconds, step, code) => {
  expect(stepOfCode(SECRET, code.slice(2), seconds * 1000)).toBe(step);
});

it('allows a step of drift either way, and no more', () => {
  const at = (seconds) => stepOfCode(SECRET, '005924', (1234567890 + seconds) * 1000);
  expect([-31, -30, 59, 60].map(at)).toEqual([null, 0x273ef07, 0x273ef07, null]);
});

it('names the site and the account to an app, whatever they hold', () => {
  const { secret, uri } = newAppSecret('Club: Ærø & co', 'a?b#c');
  const { protocol, host, pathname, searchParams } = new URL(uri);
  expect(secret).toMatch(/^[A-Z2-7]{32}$/);
  expect([protocol, host, decodeURIComponent(pathname)]).toEqual([
    'otpauth:',
    'totp',
    '/Club  Ærø & co:a?b#c',
  ]);
  expect(Object.fromEntries(searchParams)).toMatchObject({ secret, issuer: 'Club  Ærø & co' });
});
