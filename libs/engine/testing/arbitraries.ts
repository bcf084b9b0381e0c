import fc from 'fast-check';
import { checkRules } from '../src/rules/check-rules';

export const anyRules = fc
  .record({
    size: fc.integer({ min: 5, max: 10 }),
    fleet: fc.array(
      fc.record({ name: fc.constant('Ship'), length: fc.integer({ min: 1, max: 6 }) }),
      {
        minLength: 1,
        maxLength: 6,
      },
    ),
    contact: fc.constantFrom('allowed', 'forbidden'),
    turn: fc.constantFrom('alternate', 'hit-again', 'salvo'),
    sinking: fc.constantFrom('outline', 'name'),
    letters: fc.constantFrom('rows', 'columns'),
    clockSeconds: fc.constantFrom(null, 30),
  })
  .filter((rules) => checkRules(rules) === null);

export const anySetup = fc
  .record({ rules: anyRules, people: fc.integer({ min: 2, max: 6 }), seed: fc.nat() })
  .map(({ rules, people, seed }) => [
    { preset: people > 2 ? 'party' : 'classic', rules },
    people,
    seed,
  ]);

const oddNumber = fc.oneof(
  { weight: 6, arbitrary: fc.integer({ min: -1, max: 10 }) },
  fc.integer({ min: 10, max: 80 }),
  fc.constantFrom(0.5, NaN, Infinity, 2 ** 53),
);
const oddSquare = fc.record({ row: oddNumber, col: oddNumber });
const oddPlacement = fc.record({
  row: oddNumber,
  col: oddNumber,
  direction: fc.constantFrom('across', 'down', 'sideways'),
});
const command = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });

/** Commands of every type, most of them wrong in some way. */
export const anyCommand = fc.oneof(
  ...[
    'join',
    'start',
    'ready',
    'rematch',
    'tick',
    'resume',
    'followOrders',
    'withdrawRematch',
    'resign',
    'toString',
  ].map((type) => command(type)),
  command('addAi', { level: fc.constantFrom('recruit', 'pirate') }),
  ...['backToLobby', 'pause', 'unpause', 'close'].map((type) => command(type)),
  command('void', { voided: fc.boolean() }),
  command('setClock', { seconds: fc.option(oddNumber) }),
  command('setSide', { seat: oddNumber, side: oddNumber }),
  command('dealSides', { sides: fc.option(oddNumber) }),
  command('setWeapons', { on: fc.boolean() }),
  command('setLettering', { lettering: fc.constantFrom('latin', 'cyrillic') }),
  command('lock', { locked: fc.boolean() }),
  command('removeCaptain', { seat: oddNumber }),
  command('removeAi', { seat: oddNumber }),
  {
    weight: 4,
    arbitrary: command('rewind', {
      toVersion: fc.oneof(oddNumber, fc.integer({ min: 10, max: 30 })),
    }),
  },
  command('orders', { target: oddNumber, squares: fc.array(oddSquare, { maxLength: 12 }) }),
  command('place', { layout: fc.array(oddPlacement, { maxLength: 7 }) }),
  {
    weight: 5,
    arbitrary: command('fire', {
      turn: fc.oneof(fc.constant('open'), oddNumber),
      target: oddNumber,
      squares: fc.array(oddSquare, { maxLength: 3 }),
    }),
  },
  // A shot that is accepted if it comes from the captain to move, which those above hardly ever are.
  {
    weight: 2,
    arbitrary: command('fire', {
      turn: fc.constant('open'),
      target: fc.nat(1),
      squares: fc.tuple(fc.record({ row: fc.nat(4), col: fc.nat(4) })),
    }),
  },
);

/** Grids of 5 to 7, with fleets that run from one gunboat to no water at all. */
export const smallRules = fc
  .tuple(
    anyRules,
    fc.integer({ min: 5, max: 7 }),
    fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: 12 }),
  )
  .map(([rules, size, lengths]) => ({
    ...rules,
    size,
    fleet: lengths.map((length) => ({ name: 'Ship', length })),
  }))
  .filter((rules) => checkRules(rules) === null);
