import { audit } from '../audit/audit';
import { dealLayout } from '../layout/deal';
import { MatchLog } from '../log/match-log';
import { duelResultOf } from '../match/duel-result';
import { deploy, player, playOut, SYSTEM, Table, underWay, unwrap } from '../../testing';
import { refused } from '../../testing/expected';
import { openBranch } from './branch';
import { dueTime } from './lapses';
import { openPairing } from './open-match';

const tournament = { id: 'cup', pairingId: '7', round: 2 };
const REQUEST = { preset: 'classic', rules: { clockSeconds: 30 }, rated: true };

/** Seat 0 fires first. Those who are named have not opened it. */
function paired(...away) {
  const table = new Table(REQUEST);
  table.disconnect(...away);
  const request = { ...REQUEST, players: [player(0), player(1)], firstSeat: 0, tournament };
  table.log = MatchLog.of(unwrap(openPairing(request, table.context(SYSTEM))));
  return table;
}

const inBattle = () => underWay(deploy(paired()));

/** Whatever the ending, its log must pass the audit. */
function resultOf({ match, log }) {
  expect(audit(log.events)).toBeNull();
  const { result, winner, absent } = duelResultOf(match);
  return { result, winner, absent, counts: match.outcome.counts };
}

const forfeit = (winner, ...absent) => ({ result: 'forfeit', winner, absent, counts: false });

describe('a tournament’s match', () => {
  it('tells everybody its pairing, and has no result while it is played', () => {
    const { log, match } = inBattle();
    expect(MatchLog.of(log.visibleTo('onlooker', 0)).match.tournament).toEqual(tournament);
    expect(duelResultOf(match)).toBeNull();
  });

  it('is won like any other, has no rematch, and passes nothing on to a branch', () => {
    const table = playOut(inBattle());
    const { winner } = table.match.outcome;
    expect(resultOf(table)).toEqual({ result: 'played', winner, absent: [], counts: true });
    expect(table.attempt(0, { type: 'rematch' })).toMatchObject(refused('no-rematch'));
    const request = { move: 2, seat: 0, level: 'recruit' };
    const branch = openBranch(table.log, 'old', request, table.context(player(0)));
    const { match } = MatchLog.of(unwrap(branch));
    expect([match.tournament, match.policy.rematch]).toEqual([null, 'agreed']);
  });

  it.each([
    [[1], 60, forfeit(0, 1)],
    [[0, 1], 65, forfeit(null, 0, 1)],
  ])('is forfeited by seats %j that have not come after %i s', (away, seconds, result) => {
    const table = paired(...away);
    expect(table.tickAfter(seconds - 1).ok).toBe(false);
    table.tickAfter(1);
    expect(resultOf(table)).toEqual(result);
  });

  it('is forfeited by one who looks in, and goes without placing', () => {
    const table = paired();
    table.disconnect(0);
    table.tickAfter(120);
    expect(resultOf(table)).toEqual(forfeit(1, 0));
  });

  it.each([
    ['in placement', paired],
    ['before a shot', () => deploy(paired())],
  ])('is forfeited by one who resigns %s, however long the rival has been away', (_, set) => {
    const table = set();
    table.disconnect(1);
    table.now += 20_000;
    table.send(0, { type: 'resign' });
    expect(resultOf(table)).toEqual(forfeit(1));
  });

  it('is forfeited by both if only the clock ever fires', () => {
    const table = deploy(paired());
    while (!table.match.outcome) unwrap(table.tickAfter(30));
    expect(resultOf(table)).toEqual(forfeit(null, 0, 1));
  });

  it('is lost by one who stops firing, who is then taken to be absent', () => {
    const table = inBattle();
    for (const label of ['A1', 'A3']) {
      table.tickAfter(30);
      table.fire(label);
    }
    table.tickAfter(30);
    expect(resultOf(table)).toEqual({ result: 'played', winner: 1, absent: [0], counts: true });
  });

  it('goes to the one who was ready, if both leave in placement', () => {
    const table = paired();
    table.send(1, { type: 'place', layout: dealLayout(table.match.rules, table.random) });
    table.send(1, { type: 'ready' });
    table.disconnect(0, 1);
    expect(table.tickAfter(179).ok).toBe(false);
    table.tickAfter(1);
    expect(resultOf(table)).toEqual(forfeit(1, 0));
  });

  it('is forfeited by both, a minute after its clock stopped, if both leave the battle', () => {
    const table = inBattle();
    table.disconnect(0, 1);
    expect(dueTime(table.match)).toBe(table.now + 90_000);
    expect(table.tickAfter(89).ok).toBe(false);
    table.tickAfter(1);
    expect(resultOf(table)).toEqual(forfeit(null, 0, 1));
  });

  it('waits two minutes for its captains after an outage', () => {
    const table = inBattle();
    table.disconnect(0, 1);
    table.now += 3_600_000;
    table.uptime = { since: table.now, lostSince: () => 3_600_000 };
    expect([table.tickAfter(119).ok, table.tickAfter(1).ok]).toEqual([false, true]);
  });

  it.each([paired, inBattle])('can be closed for a cause, and then counts nowhere (%#)', (set) => {
    const table = set();
    table.send(SYSTEM, { type: 'close', cause: 'removed' });
    expect(table.match.outcome.closedFor).toBe('removed');
    expect(resultOf(table)).toEqual({ result: 'decided', winner: null, absent: [], counts: false });
  });

  it('can be voided once though it was forfeited, since that earned points', () => {
    const table = paired(1);
    const voiding = { type: 'void', voided: true };
    expect(table.attempt(SYSTEM, voiding).ok).toBe(false);
    table.tickAfter(60);
    expect([1, 2].map(() => table.attempt(SYSTEM, voiding).ok)).toEqual([true, false]);
  });
});
