import { inWords } from '@battleship/words';
import { PRESET_NAMES } from '@battleship/engine';
import { deploy, placing, playOut } from '@battleship/engine/testing';
import { newAccountSchema, recoverySchema } from './accounts';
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
    { field: 'password' },
  ],
  [
    newAccountSchema,
    { password: 'long enough' },
    'The name is missing, or is not valid.',
    { field: 'name', detail: 'expected string, received undefined' },
  ],
  [
    recoverySchema,
    { name: 'Anne', recoveryCode: 'AB*CD' },
    'The recovery code must be letters and digits.',
    { field: 'recoveryCode' },
  ],
  [
    joinSchema,
    { code: 'A'.repeat(65) },
    'The code must have at most 64 characters.',
    { field: 'code', detail: expect.stringContaining('64') },
  ],
  [
    newMatchSchema,
    { preset: 'classic', rules: { size: 99 } },
    'The grid size must be a whole number from 5 to 15.',
    { field: 'rules.size' },
  ],
  [
    newMatchSchema,
    { preset: 'classic', ai: ['pirate'] },
    'The AI’s level is missing, or is not valid.',
    { field: 'ai[0]', detail: expect.stringContaining('officer') },
  ],
  [
    newMatchSchema,
    { preset: 'classic', rules: { sise: 9 } },
    'Something in the request is missing, or is not valid.',
    { field: 'rules', detail: 'Unrecognized key: "sise"' },
  ],
  [
    newMatchSchema,
    null,
    'Something in the request is missing, or is not valid.',
    { field: '', detail: 'expected object, received null' },
  ],
])(
  'tells a player the cause in plain words, and a program the field (%#)',
  (schema, given, message, input) => {
    const refusal = parse(schema, given);
    expect(inWords(refusal)).toEqual({ ok: false, code: 'invalid-input', message });
    expect(refusal.input).toEqual(input);
  },
);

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
