import { messageOf } from '@battleship/words';
import { replay } from '@battleship/engine';
import { armedBattle, battle, spoilt, strike } from '@battleship/engine/testing';
import fc from 'fast-check';
import { readMatchFile } from './match-file';

function exported() {
  const table = battle('DD');
  for (const label of ['A1', 'H8', 'A2']) table.fire(label);
  const captains = [
    { seat: 0, name: '李雷' },
    { seat: 1, name: 'Zoë' },
  ];
  return {
    format: 'battleship-match',
    version: 1,
    captains,
    events: structuredClone(table.log.visibleTo('onlooker')),
  };
}

const read = (contents) => readMatchFile(Buffer.from(contents));
const backwards = (_, value) =>
  typeof value === 'object' && value && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).reverse())
    : value;
const TEXT = JSON.stringify(exported(), null, 1);

it.each([
  ['as it was written', TEXT],
  ['with a byte-order mark and CRLF', `\ufeff${TEXT.replaceAll('\n', '\r\n')}\r\n`],
  ['in UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['in big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['with tabs, and its keys backwards', JSON.stringify(exported(), backwards, '\t')],
])('reads a match %s', (_, contents) => {
  expect(read(contents)).toEqual({ ok: true, value: exported() });
});

it.each([
  ['empty', '', /is empty/],
  ['cut short', TEXT.slice(0, TEXT.lastIndexOf('"ShotFired"')), /cut short.* 2 moves/],
  ['something else', '{"name":"battleship"}', /not an exported Battleship match/],
  ['newer', TEXT.replace('"version": 1', '"version": 2'), /version 2.*Upgrade/],
  ['too large', TEXT + ' '.repeat(5 * 2 ** 20), /over 5 MB/],
  [
    'malformed',
    TEXT.replace('"miss"', '"splash"'),
    /after move 1, cannot be read. The file is damaged/,
  ],
  [
    'from later rules',
    TEXT.replace('"ShotFired"', '"WeatherChanged"'),
    /after move 0, cannot be read.* a later Battleship/,
  ],
  ['edited', TEXT.replace('"miss"', '"hit"'), /^Move 2: /],
])('refuses a file that is %s', (_, contents, cause) => {
  expect(messageOf(read(contents))).toMatch(cause);
});

it('takes the sting out of a name', () => {
  expect(read(TEXT.replace('Zoë', '\\u001b[2J')).value.captains[1].name).toBe('\ufffd[2J');
});

it('never throws, whichever one value is changed or removed', () => {
  const paths = (value, path = []) =>
    typeof value === 'object' && value
      ? Object.entries(value).flatMap(([key, part]) => [
          [...path, key],
          ...paths(part, [...path, key]),
        ])
      : [];
  const outcomes = new Set();
  for (const path of paths(exported())) {
    for (const odd of [undefined, null, 0, 5, -1, 'TurnStarted', []]) {
      const file = JSON.parse(TEXT);
      path.slice(0, -1).reduce((part, key) => part[key], file)[path.at(-1)] = odd;
      outcomes.add(read(JSON.stringify(file)).code);
    }
  }
  expect(outcomes).toEqual(new Set([undefined, 'invalid-file', 'inconsistent-match']));
});

it('opens or refuses a file with any one part put wrong, or cut anywhere', () => {
  const cut = fc.nat(TEXT.length - 1).map((length) => TEXT.slice(0, length));
  const wrong = spoilt(exported()).map((file) => JSON.stringify(file) ?? '');
  fc.assert(
    fc.property(fc.oneof({ arbitrary: wrong, weight: 8 }, cut, fc.uint8Array()), (contents) => {
      const file = read(contents);
      if (file.ok) expect(replay(file.value.events).phase).toBe('finished');
      else expect(messageOf(file)).toMatch(/^[^\p{Cc}]{10,500}$/u);
    }),
    { seed: 1, numRuns: 3000, endOnFailure: true },
  );
});

it('keeps a match’s weapons, and counts a use as one move of a file that is cut short', () => {
  const table = armedBattle('DD', ['torpedo']);
  for (const order of ['torpedo A8 across', 'torpedo H1 across', 'torpedo A1 across'])
    strike(table, order);
  const events = table.log.visibleTo('onlooker');
  const text = JSON.stringify({ ...exported(), events });
  expect(read(text).value.events).toEqual(events);
  expect(read(text.slice(0, -10)).params).toEqual({ moves: 3 });
});
