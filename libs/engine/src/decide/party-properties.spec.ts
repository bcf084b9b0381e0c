import { audit } from '../audit/audit';
import { dealLayout } from '../layout/deal';
import { MatchLog, replay } from '../log/match-log';
import { pick } from '../random';
import { player, randomFire, SYSTEM, Table, unwrap } from '../../testing';
import { openRematch } from './rematch';

const SCREEN = player('screen');
const PLAYERS = Array.from({ length: 9 }, (_, name) => player(name));
const RULES = { size: 8, fleet: [{ name: 'Destroyer', length: 2 }] };

/** Mostly what could be accepted, so that rounds are played and seats change hands. */
function anyStep({ match, random }) {
  const [one, other] = [pick(random, PLAYERS), pick(random, PLAYERS)];
  const request = pick(random, [...match.requests, { version: 0 }]).version;
  const seat = pick(random, [0, 1, 2, 3, 4, 5]);
  const toVersion = match.version - pick(random, [1, 2, 3, 5, 8, 13]);
  return pick(random, [
    ...['join', 'wait', 'withdrawRequest', 'start', 'ready', 'resign', 'rematch', 'pause'].map(
      (type) => [one, { type }],
    ),
    [one, { type: 'reclaim', playerId: other.playerId }],
    [one, { type: 'place', layout: dealLayout(match.rules, random) }],
    [one, { type: pick(random, ['backToLobby', 'ready']) }],
    [SCREEN, { type: 'unpause' }],
    [SCREEN, { type: 'setSide', seat, side: pick(random, [0, 1, 2]) }],
    [
      SCREEN,
      pick(random, [
        { type: 'dealSides', sides: null },
        { type: 'setWeapons', on: seat < 3 },
      ]),
    ],
    [SCREEN, { type: 'addAi', level: 'recruit' }],
    [SCREEN, { type: pick(random, ['allowRequest', 'allowRequest', 'declineRequest']), request }],
    [SCREEN, { type: 'removeCaptain', seat }],
    [SYSTEM, { type: 'tick' }],
    [SYSTEM, { type: 'rewind', toVersion }],
    ...(one === other
      ? []
      : [[SYSTEM, { type: 'reseat', from: one.playerId, to: other.playerId }]]),
  ]);
}

function expectSound({ log, match }) {
  const { people, requests, phase } = match;
  const present = [...people, ...requests].map(({ playerId }) => playerId);
  expect(new Set(present).size).toBe(present.length);
  for (const { seat } of requests) {
    if (seat !== null) expect(match.captain(seat).isPerson).toBe(true);
    else if (phase === 'lobby') expect(people).toHaveLength(6);
  }
  if (phase === 'placement' || match.turn) expect(match.isContested).toBe(true);
  if (match.outcome) expect(audit(log.visibleTo('onlooker'))).toBeNull();
}

it('keeps a party sound, however people come, go, wait and change browser or side', () => {
  const seen = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const table = new Table({ preset: 'party', rules: RULES }, seed);
    for (let step = 0; step < 600; step++) {
      const { turn, isPaused } = table.match;
      if (turn && !isPaused) table.send(turn.seat, randomFire(table.match, table.random));
      table.now += 10_000;
      const result = table.attempt(...anyStep(table));
      if (!result.ok) continue;
      for (const { type } of result.value) seen.add(type);
      expectSound(table);
      if (table.match.rematchId === null) continue;
      expect(replay(JSON.parse(JSON.stringify(table.log.events)))).toEqual(table.match);
      table.log = MatchLog.of(unwrap(openRematch(table.match, 'before', table.context(SYSTEM))));
      expectSound(table);
    }
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'SeatRequested',
      'SeatChanged',
      'SidesChanged',
      'MatchRewound',
      'RematchStarted',
    ]),
  );
});
