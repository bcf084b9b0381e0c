import { linkTokenIn, matchPageIn, roomCodeIn, tidyAddress } from './links';

it.each([
  ['/join/CDFGHJ.', '/join/CDFGHJ'],
  ['/JOIN/CDFGHJ', '/join/CDFGHJ'],
  ['/join/CDFGHJ%20see%20you', '/join/CDFGHJ'],
  ['/join/CDFGHJ).', '/join/CDFGHJ'],
  ['/join/CDFGHJ%E2%80%9D', '/join/CDFGHJ'],
  ['/join/CDFGHJ.See', '/join/CDFGHJ'],
  ['/join/CDFGHJ%', '/join/CDFGHJ'],
  ['/join/CDFGHJ&fbclid=abc', '/join/CDFGHJ'],
  ['/room/BCDF/', '/room/BCDF'],
  ['/match/a1b2!', '/match/a1b2'],
  ['/replay/a1b2?move=8.', '/replay/a1b2?move=8'],
  ['/replay/a1b2?move=8?utm_source=x', '/replay/a1b2?move=8&utm_source=x'],
  ['/reset#ab-_.', '/reset#ab-_'],
  ['/reset#ab-_?fbclid=abc', '/reset#ab-_'],
  ['/admin/players?q=St.%20John!&page=2', '/admin/players?q=St.%20John!&page=2'],
  ['/.', '/'],
  ['', '/'],
])('tidies %s to %s', (address, tidy) => expect(tidyAddress(address)).toBe(tidy));

it.each([
  ' CDF-GHJ ',
  'CDFGHJ.',
  'CDFGHJ?fbclid=abc',
  'http://example.test/join/CDFGHJ?fbclid=abc',
  'http://example.test/room/CDFGHJ/#top',
  'http://example.test/room/sea-1/join/CDFGHJ',
  'http://example.test/join/room/CDFGHJ/',
  'Play me (http://example.test/join/CDFGHJ). See you!',
  'https://example.test/away?u=http%3A%2F%2Fexample.test%2Fjoin%2FCDFGHJ&h=1',
])('finds the room code in %s', (text) => expect(roomCodeIn(text)).toBe('CDFGHJ'));

it('finds a link to a match', () => {
  expect(matchPageIn('See http://example.test/replay/a1b2.')).toBe('/replay/a1b2');
  expect(matchPageIn('http://example.test/join/CDFGHJ')).toBeUndefined();
  expect(matchPageIn('http://example.test/match/join/CDFGHJ')).toBeUndefined();
  expect(matchPageIn('http://example.test/match/sea/replay/a1b2')).toBe('/replay/a1b2');
});

it('finds the token of a link, even one that ends in a hyphen', () => {
  const token = `${'a'.repeat(42)}-`;
  for (const text of [token, `${token}-`, `${token}).`, `http://example.test/reset#${token}?a=b`])
    expect(linkTokenIn(text)).toBe(token);
});
