import { englishArea } from './area';
import { readLanguage } from './files';
import { formatMessage } from './format';
import { inLanguage } from './language';
import { listOf } from './lists';
import { messageOf } from './refusals';

it('fills in plurals and choices', () => {
  const text = englishArea({
    left: '{count, plural, one {# ship} other {# ships}} left',
    done: 'Done',
  });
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

it.each([
  [['en-US'], '1,021 many, January 31, 2027'],
  [['ja', 'en'], '1,021 many, 31 January 2027'],
  [['de-CH'], '1’021 many, 31. Januar 2027'],
  [['de-$$', 'fr'], '1.021 many, 31. Januar 2027'],
  [['ru'], '1\u00a0021 one, 31 января 2027\u202fг.'],
])('writes plurals, numbers and dates for a reader of %s', (locales, written) => {
  const message = '{count, plural, one {# one} other {# many}}, {day, date, long}';
  const params = { count: 1021, day: new Date(2027, 0, 31).getTime() };
  const spaced = (text: string) => text.replace(/\s/g, ' ').replace("'", '’');
  const text = inLanguage(readLanguage(...locales), () => formatMessage(message, params));
  expect(spaced(text)).toBe(spaced(written));
});

it('gives a message the forms of a ship, of a list of ships, and of one that a player named', () => {
  const ships = {
    Cruiser: { name: 'Crucero', gender: 'm', the: 'el crucero' },
    Frigate: { name: 'Fragata', gender: 'f', the: 'la fragata' },
    other: { name: '{name}', gender: 'm', the: 'el barco «{name}»' },
  };
  inLanguage({ ...readLanguage('es'), ships }, () => {
    const sunk = '{ship} {ship_gender, select, f {hundida} other {hundido}}';
    expect(formatMessage(sunk, { ship: 'Frigate' })).toBe('Fragata hundida');
    expect(formatMessage('{ship_the}', { ship: '$& {name}' })).toBe('el barco «$& {name}»');
    const fall = '{shipList_count, plural, one {Cae} other {Caen}} {shipList_the}';
    expect(formatMessage(fall, { shipList: ['Cruiser', 'Frigate'] })).toBe(
      'Caen el crucero y la fragata',
    );
  });
});

it('joins a list of squares, and gives its length for a verb to agree with', () => {
  const water = '{squareList} {squareList_count, plural, one {es} other {son}} agua';
  inLanguage(readLanguage('es'), () => {
    expect(formatMessage(water, { squareList: ['B1'] })).toBe('B1 es agua');
    expect(formatMessage(water, { squareList: ['B1', 'B5'] })).toBe('B1 y B5 son agua');
  });
});

it('words a phrase inside a phrase', () => {
  const fault = { key: 'ship-overhangs', params: { ship: 'Cruiser' } };
  expect(messageOf({ key: 'inconsistent-match.layout', params: { seat: 1, fault } })).toBe(
    'Before move 1, in seat 1: The Cruiser would hang over the edge.',
  );
});

it('cuts a message at its tags, and finds none in a player’s text', () => {
  const text = englishArea({
    won: '<flag></flag><bdi>{name}</bdi> sank the <strong>{ship}</strong>.',
  });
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
