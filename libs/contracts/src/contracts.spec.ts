import { inWords } from '@battleship/words/refusals';
import { PRESET_NAMES } from '@battleship/engine';
import { deploy, placing, playOut } from '@battleship/engine/testing';
import { newAccountSchema } from './accounts';
import { eventSchema } from './events';
import { joinSchema, newMatchSchema } from './matches';
import { parse } from './parse';
import { nameKey, nameSchema } from './text';

describe('names', () => {
  it.each(['Zoë', '李雷', "O'Brien", '<b>x</b>', '=1+1', 'می‌خواهم', 'x'.repeat(20)])(
    'keeps %s as typed',
    (name) => {
      expect(parse(nameSchema, name).value).toBe(name);
    },
  );

  it('tidies spacing', () => {
    expect(parse(nameSchema, '  Anne \u00a0Bonny\n').value).toBe('Anne Bonny');
  });

  it.each([
    '\u001b[31mRed',
    'a\nb',
    'ab\u0000',
    '\u202eyalp',
    'ab\ud800',
    'x',
    '\u3164\u3164',
    'x'.repeat(21),
  ])('refuses %j', (name) => expect(parse(nameSchema, name).ok).toBe(false));

  it('are one account whatever the case, spacing or Unicode form', () => {
    expect(new Set(['Zoë', 'ZOË', 'Zoe\u0308', 'Z o ë', 'Ｚｏë'].map(nameKey)).size).toBe(1);
    expect(nameKey('STRASSE')).toBe(nameKey('Straße'));
    expect(nameKey('Zoe')).not.toBe(nameKey('Zoë'));
  });
});

it('reads a room code as people type it', () => {
  expect(parse(joinSchema, { code: ' ab3-k7m ' }).value).toEqual({ code: 'AB3K7M' });
});

it.each([
  [
    newAccountSchema,
    { name: 'Anne', password: 'short' },
    'The password must have 8 to 200 characters.',
  ],
  [
    newAccountSchema,
    { password: 'long enough' },
    'The name is not valid: expected string, received undefined.',
  ],
  [
    newMatchSchema,
    { preset: 'classic', rules: { size: 99 } },
    'The rules.size must be a whole number from 8 to 15.',
  ],
  [
    newMatchSchema,
    { preset: 'classic', rules: { sise: 9 } },
    'The rules is not valid: Unrecognized key: "sise".',
  ],
  [newMatchSchema, null, 'The input is not valid: expected object, received null.'],
])('names the cause of a refusal (%#)', (schema, input, message) => {
  expect(inWords(parse(schema, input))).toEqual({ ok: false, code: 'invalid-input', message });
});

it('reads back a ship’s name that grew when it was tidied', () => {
  const fleet = [{ name: 'x' + '\u0344'.repeat(150), length: 1 }];
  const [created] = placing(newMatchSchema.parse({ preset: 'classic', rules: { fleet } })).log
    .events;
  expect(eventSchema.parse(created)).toEqual(created);
});

it.each(PRESET_NAMES)('reads back every event of a %s match unchanged', (preset) => {
  const { events } = playOut(deploy(placing({ preset }))).log;
  expect(JSON.parse(JSON.stringify(events)).map((event) => eventSchema.parse(event))).toEqual(
    events,
  );
});
