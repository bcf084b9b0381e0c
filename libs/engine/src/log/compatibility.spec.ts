import fc from 'fast-check';
import { anyCommand, battle, deploy, placing, player, playOut, SYSTEM, Table } from '../../testing';
import { MatchLog, replay } from './match-log';
import { timeline } from './timeline';

describe('an event of a type from a later release', () => {
  function withUnknown() {
    const table = battle('DD');
    const before = table.match;
    const stamp = { version: before.version + 1, at: table.now, type: 'WeatherChanged' };
    table.log = table.log.append([{ ...stamp, seat: 0, wind: 'gale' }]);
    return { table, before, stamp };
  }

  it('moves the version on, and changes nothing else', () => {
    const { table, before } = withUnknown();
    expect(table.log.version).toBe(before.version + 1);
    expect({ ...table.match }).toEqual({ ...before, version: before.version + 1 });
  });

  it('lets play go on, through a rewind too', () => {
    const { table, before, stamp } = withUnknown();
    table.fire('A1');
    expect(MatchLog.of(table.log.events).match.captain(0).hits).toBe(1);
    table.send(SYSTEM, { type: 'rewind', toVersion: before.version });
    expect(timeline(table.log.events)).toContainEqual(expect.objectContaining(stamp));
    expect(replay(table.log.events).captain(0).hits).toBe(0);
  });

  it.each([0, 'onlooker', 'all'])('is passed on to %s with none of its fields', (viewer) => {
    const { table, stamp } = withUnknown();
    expect(table.log.visibleTo(viewer).at(-1)).toEqual(stamp);
  });
});

/** A bot built on release 0.1.0 throws on any type but these. Never add to them. */
const RELEASED_TYPES = `MatchCreated CaptainJoined SeatChanged CaptainLeft ClockChanged RoomLocked
  LobbyReopened PlacementStarted FleetPlaced CaptainReady BattleStarted ClockStarted TurnStarted
  ShotFired TurnSkipped MatchPaused MatchUnpaused CaptainResigned MatchFinished RematchOffered
  RematchStarted MatchRewound MatchVoided`.split(/\s+/);
const RELEASED_PRESETS = ['classic', 'grand', 'tabletop', 'salvo', 'russian', 'skirmish'];

it('holds only the types of release 0.1.0 in a duel under its rules, up to the finish', () => {
  const anyRequest = fc.record({
    preset: fc.constantFrom(...RELEASED_PRESETS),
    rules: fc.record({ clockSeconds: fc.constantFrom(null, 30) }),
    listed: fc.boolean(),
  });
  const anyStage = fc.constantFrom(
    (request) => new Table(request),
    (request) => placing(request),
    (request) => deploy(placing(request)),
    (request) => deploy(new Table({ ...request, ai: ['recruit'] })),
  );
  const laterCommand = fc.constantFrom(
    ...['wait', 'withdrawRequest', 'closeRoom', 'closeIfEmpty', 'voidInAdvance'].map((type) => ({
      type,
    })),
    { type: 'reclaim', playerId: 'player-0' },
    { type: 'reseat', from: 'player-0', to: 'player-2' },
  );
  const anyStep = fc.record({
    command: fc.oneof(anyCommand, laterCommand),
    actor: fc.oneof(fc.nat(2).map(player), fc.constant(SYSTEM)),
    seconds: fc.constantFrom(0, 31, 700_000),
    away: fc.subarray([0, 1]),
  });

  const seen = new Set();
  const steps = fc.array(anyStep, { minLength: 10, maxLength: 40 });
  const property = fc.property(anyRequest, anyStage, steps, (request, stage, script) => {
    const table = stage(request);
    for (const { command, actor, seconds, away } of script) {
      table.now += seconds * 1000;
      table.away.clear();
      table.disconnect(...away);
      table.attempt(actor, command);
      if (table.match.outcome) break;
    }
    const types = playOut(table).log.events.map(({ type }) => type);
    expect(types.filter((type) => !RELEASED_TYPES.includes(type))).toEqual([]);
    for (const type of types) seen.add(type);
  });
  fc.assert(property, { seed: 5, numRuns: 120 });
  expect([...seen]).toEqual(
    expect.arrayContaining(['SeatChanged', 'ClockStarted', 'CaptainResigned', 'MatchVoided']),
  );
});
