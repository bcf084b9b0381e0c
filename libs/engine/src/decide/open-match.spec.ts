import { MatchLog } from '../log/match-log';
import { QUICK_MATCH } from '../rules/presets';
import { deploy, placing, player, SYSTEM, Table, unwrap } from '../../testing';
import { refused } from '../../testing/expected';
import { openPairing } from './open-match';

describe('a match that the server opens for players whom it has paired', () => {
  const request = { ...QUICK_MATCH, rated: true, listed: true };
  const players = [player(0), player(1)];

  function pair(changes, actor = SYSTEM, table = new Table(request)) {
    return openPairing({ ...request, players, ...changes }, table.context(actor));
  }

  it('begins as if one had opened it and the other joined', () => {
    expect(unwrap(pair({}))).toEqual(placing(request).log.events);
  });

  it('waits a minute for both to come', () => {
    const table = new Table(request);
    table.disconnect(0, 1);
    expect(unwrap(pair({}, SYSTEM, table)).at(-1)).toMatchObject({
      type: 'ClockStarted',
      awaitsArrival: true,
      deadline: table.now + 60_000,
    });
  });

  it('records a guest or a bot, who makes it unrated', () => {
    const unrated = [
      { playerId: 'anne', guest: true },
      { playerId: 'mary', bot: true },
    ];
    const { match } = MatchLog.of(unwrap(pair({ players: unrated })));
    expect([match.isRated, ...match.captains.map(({ occupant }) => occupant)]).toEqual([
      false,
      ...unrated,
    ]);
  });

  it.each([0, 1])('can give the first shot to seat %d', (firstSeat) => {
    const table = new Table(request);
    table.log = MatchLog.of(unwrap(pair({ firstSeat })));
    expect(deploy(table).match.turn.seat).toBe(firstSeat);
  });

  it.each([
    [{ players: [] }, 'invalid-pairing'],
    [{ players: [player(0)] }, 'invalid-pairing'],
    [{ players: [player(0), player(0)] }, 'invalid-pairing'],
    [{ players: [...players, player(0)] }, 'invalid-pairing'],
    [{ firstSeat: 2 }, 'invalid-pairing'],
    [{ preset: 'party', players: [0, 1, 2, 3, 4, 5].map(player) }, 'invalid-pairing'],
    [{ rules: { size: 99 } }, 'invalid-rules'],
    [{ rules: {} }, 'cannot-be-rated'],
  ])('is refused with %j', (changes, code) => expect(pair(changes)).toMatchObject(refused(code)));

  it('is refused to a player', () => {
    expect(pair({}, player(0))).toMatchObject(refused('not-allowed'));
  });
});
