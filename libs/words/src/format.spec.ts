import { area } from './area';
import { messageOf } from './en/refusals';
import { formatMessage, listOf } from './format';

it('fills in plurals and choices', () => {
  const text = area({ left: '{count, plural, one {# ship} other {# ships}} left', done: 'Done' });
  expect([text('left', { count: 1 }), text('left', { count: 2 }), text('done')]).toEqual([
    '1 ship left',
    '2 ships left',
    'Done',
  ]);
});

it('leaves a player’s text as it is, whatever it looks like', () => {
  const name = "{count} <b>'#'</b>";
  expect(formatMessage('{name} wins.', { name })).toBe(`${name} wins.`);
  expect(formatMessage('The {ship} sinks.', { ship: 'constructor' })).toBe(
    'The constructor sinks.',
  );
});

it('writes numbers and dates as the reader does, and plurals as the language does', () => {
  const message = '{count, plural, one {# duel} other {# duels}} since {day, date, long}';
  const day = new Date(2027, 0, 31).getTime();
  expect(formatMessage(message, { count: 1021, day }, 'en-US')).toBe(
    '1,021 duels since January 31, 2027',
  );
  expect(formatMessage(message, { count: 1021, day }, 'de')).toBe(
    '1.021 duels since 31. Januar 2027',
  );
  expect(formatMessage(message, { count: 21, day }, 'ru')).toMatch(/^21 duels/);
});

it('words a phrase inside a phrase', () => {
  const fault = { key: 'ship-overhangs', params: { ship: 'Cruiser' } };
  expect(messageOf({ key: 'inconsistent-match.layout', params: { seat: 1, fault } })).toBe(
    'Before move 1, in seat 1: The Cruiser would hang over the edge.',
  );
});

it('cuts a message at its tags, and finds none in a player’s text', () => {
  const text = area({ won: '<flag></flag><bdi>{name}</bdi> sank the <strong>{ship}</strong>.' });
  expect(text.rich('won', { name: '<strong>Al</strong>', ship: 'Cruiser' })).toEqual([
    { tag: 'flag', text: '' },
    { tag: 'bdi', text: '<strong>Al</strong>' },
    { text: ' sank the ' },
    { tag: 'strong', text: 'Cruiser' },
    { text: '.' },
  ]);
});

it('takes angle brackets with no closing tag as text', () => {
  expect(formatMessage('{verb} <square>', { verb: 'fire' })).toBe('fire <square>');
});

it('joins lists as the language does', () => {
  const squares = ['A1', 'B2', 'C3'];
  expect([listOf(squares), listOf(squares, 'or'), listOf(squares, 'commas')]).toEqual([
    'A1, B2 and C3',
    'A1, B2 or C3',
    'A1, B2, C3',
  ]);
});

it('keeps an area to a locale of its own, if it names one', () => {
  const text = area({ share: '<em>{share, number, percent}</em>', count: '{n, number}' }, 'de');
  expect(text.rich('share', { share: 0.5 })).toEqual([{ tag: 'em', text: '50\u00a0%' }]);
  expect(text('count', { n: 1000 })).toBe('1.000');
});
