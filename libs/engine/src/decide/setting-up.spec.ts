import { dealLayout } from '../layout/deal';
import { MatchLog } from '../log/match-log';
import { PRESETS } from '../rules/presets';
import { deploy, placing, player, playOut, SYSTEM, Table, unwrap } from '../../testing';
import { refused, typesOf, wonBy } from '../../testing/expected';
import { openMatch } from './open-match';
import { openRematch } from './rematch';

const screen = player('screen');
const seatsOf = (table) => table.match.captains.map(({ seat, ai }) => `${seat}:${ai ?? 'person'}`);

describe('opening a match', () => {
  const context = new Table({ preset: 'classic' }).context(player(0));

  it('seats the AI and has it ready', () => {
    expect(typesOf(new Table({ preset: 'classic', ai: ['officer'] }).log.events)).toEqual([
      'MatchCreated',
      'CaptainJoined',
      'CaptainJoined',
      'PlacementStarted',
      'FleetPlaced',
      'CaptainReady',
    ]);
  });

  it.each([
    ['match-full', { preset: 'classic', ai: ['officer', 'officer'] }],
    ['match-full', { preset: 'party', ai: Array(6).fill('officer') }],
    [
      'too-crowded',
      { preset: 'russian', rules: { fleet: Array(12).fill({ name: 'A', length: 5 }) } },
    ],
    [
      'too-crowded',
      { preset: 'party', rules: { fleet: Array(12).fill({ name: 'A', length: 6 }) } },
    ],
    ['cannot-be-rated', { preset: 'classic', rated: true }],
    ['cannot-be-rated', { preset: 'party', rated: true }],
    ['cannot-be-rated', { preset: 'classic', rated: true, rules: { clockSeconds: 45, size: 9 } }],
    [
      'cannot-be-rated',
      { preset: 'classic', rated: true, rules: { clockSeconds: 45 }, ai: ['recruit'] },
    ],
  ])('refuses as %s: %j', (code, request) => {
    expect(openMatch(request, context)).toMatchObject(refused(code));
  });

  it('rates an unchanged preset with a clock', () => {
    const rules = { clockSeconds: 45, size: 10 };
    expect(new Table({ preset: 'classic', rated: true, rules }).match.rated).toBe(true);
  });
});

describe('a duel’s lobby', () => {
  it('goes to placement when the second seat is filled, and takes nobody else', () => {
    const table = new Table({ preset: 'classic' });
    expect(table.send(player(0), { type: 'join' })).toEqual([]);
    expect(table.attempt(0, { type: 'start' })).toMatchObject(refused('too-few-captains'));
    expect(typesOf(table.send(player(1), { type: 'join' }))).toEqual([
      'CaptainJoined',
      'PlacementStarted',
    ]);
    expect(table.attempt(player(2), { type: 'join' })).toMatchObject(refused('match-full'));
  });
});

describe('a party’s lobby', () => {
  it.each([
    [2, 10, 5],
    [3, 8, 4],
    [6, 8, 4],
  ])('gives %i captains a side of %i and %i ships', (captains, size, ships) => {
    const { rules } = placing({ preset: 'party' }, captains).match;
    expect([rules.size, rules.fleet.length, rules.clockSeconds]).toEqual([size, ships, 30]);
  });

  it('keeps everybody’s seat when an AI is removed, and fills the gap first', () => {
    const table = new Table({ preset: 'party', ai: ['recruit', 'officer'] });
    table.send(player(0), { type: 'join' });
    table.send(screen, { type: 'removeAi', seat: 0 });
    expect(seatsOf(table)).toEqual(['1:officer', '2:person']);
    expect(table.attempt(2, { type: 'removeAi', seat: 2 })).toMatchObject(refused('not-an-ai'));
    table.send(player(1), { type: 'join' });
    expect(seatsOf(table)).toEqual(['0:person', '1:officer', '2:person']);
  });

  it('plays to the end with a gap in its seats', () => {
    const table = new Table({ preset: 'party', ai: ['recruit', 'officer'] });
    table.send(player(0), { type: 'join' });
    table.send(screen, { type: 'removeAi', seat: 0 });
    table.send(screen, { type: 'start' });
    const { layouts } = playOut(deploy(table)).log.events.at(-1);
    expect(layouts.map((layout) => layout?.length)).toEqual([undefined, 5, 5]);
  });

  it('finds a rival for one person alone, but does not start with none', () => {
    expect(seatsOf(placing({ preset: 'party' }, 1))).toEqual(['0:person', '1:officer']);
    const empty = new Table({ preset: 'party', ai: ['recruit', 'recruit'] });
    expect(empty.attempt(screen, { type: 'start' })).toMatchObject(refused('too-few-captains'));
  });

  it('turns away a seventh, a latecomer, and orders from outside', () => {
    const full = new Table({ preset: 'party', ai: Array(5).fill('recruit') });
    for (let name = 0; name < 6; name++) full.send(player(name), { type: 'join' });
    expect(full.attempt(player(6), { type: 'join' })).toMatchObject(refused('match-full'));
    expect(full.attempt(player(6), { type: 'start' })).toMatchObject(refused('not-a-captain'));
    const begun = placing({ preset: 'party' }, 2);
    expect(begun.attempt(player(9), { type: 'join' })).toMatchObject(refused('wrong-phase'));
  });
});

describe('placement', () => {
  it('can be rearranged until Ready', () => {
    const table = placing({ preset: 'classic' });
    const place = () => ({
      type: 'place',
      layout: dealLayout(PRESETS.classic.rules, table.random),
    });
    expect(table.attempt(0, { type: 'ready' })).toMatchObject(refused('fleet-not-placed'));
    table.send(0, place());
    const second = place();
    table.send(0, second);
    table.send(0, { type: 'ready' });
    expect(table.attempt(0, place())).toMatchObject(refused('already-ready'));
    expect(table.match.captain(0).sector.layout).toEqual(second.layout);
  });

  it('lets the person fire first against the AI, and draws lots between people', () => {
    const first = (request, people) =>
      new Set(
        [1, 2, 3, 4, 5, 6, 7, 8].map(
          (seed) => deploy(placing(request, people, seed)).match.turn.seat,
        ),
      );
    expect(first({ preset: 'classic', ai: ['recruit'] }, 1)).toEqual(new Set([0]));
    expect(first({ preset: 'classic' }, 2)).toEqual(new Set([0, 1]));
  });

  it('can be left, which counts nowhere and shows no layout', () => {
    const table = new Table({ preset: 'classic', ai: ['officer'] });
    expect(table.send(0, { type: 'resign' })).toMatchObject([
      { ...wonBy(null), layouts: [null, null] },
    ]);
    expect(table.match.outcome.counts).toBe(false);
  });

  it('goes on in a party without the captain who leaves', () => {
    const table = placing({ preset: 'party' }, 3);
    for (const seat of [0, 2]) {
      table.send(seat, { type: 'place', layout: dealLayout(table.match.rules, table.random) });
      table.send(seat, { type: 'ready' });
    }
    expect(typesOf(table.send(1, { type: 'resign' }))).toEqual([
      'CaptainLeft',
      'BattleStarted',
      'TurnStarted',
    ]);
  });
});

describe('a rematch', () => {
  const next = (table) => {
    table.log = MatchLog.of(unwrap(openRematch(table.match, 'before', table.context(SYSTEM))));
    return table;
  };

  it('needs both duellists, and passes the first turn on', () => {
    const table = deploy(placing({ preset: 'skirmish' }));
    const first = table.match.turn.seat;
    expect(table.attempt(0, { type: 'rematch' })).toMatchObject(refused('wrong-phase'));
    playOut(table);
    expect(typesOf(table.send(0, { type: 'rematch' }))).toEqual(['RematchOffered']);
    expect(table.send(0, { type: 'rematch' })).toEqual([]);
    expect(typesOf(table.send(1, { type: 'rematch' }))).toEqual(['RematchStarted']);
    expect(table.send(1, { type: 'rematch' })).toEqual([]);
    expect(deploy(next(table)).match).toMatchObject({
      previousId: 'before',
      turn: { seat: 1 - first },
    });
  });

  it('starts at once against the AI, and the person still fires first', () => {
    const table = playOut(deploy(new Table({ preset: 'skirmish', ai: ['recruit'] })));
    expect(typesOf(table.send(0, { type: 'rematch' }))).toEqual(['RematchStarted']);
    expect(deploy(next(table)).match.turn.seat).toBe(0);
  });

  it('starts on one captain’s word in a party, with the same seats', () => {
    const table = playOut(deploy(placing({ preset: 'party' }, 3)));
    expect(typesOf(table.send(2, { type: 'rematch' }))).toEqual(['RematchStarted']);
    expect(seatsOf(next(table))).toEqual(['0:person', '1:person', '2:person']);
  });
});
