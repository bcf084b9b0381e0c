import { audit } from '../audit/audit';
import { dealLayout } from '../layout/deal';
import { MatchLog } from '../log/match-log';
import { battle, deploy, placing, player, SYSTEM, Table, underWay } from '../../testing';
import { refused, typesOf, wonBy } from '../../testing/expected';
import { dueTime } from './lapses';
import { openRematch } from './rematch';

const SHIPS = 'AAAA.BBB';
const CLOCKED = { preset: 'classic', rules: { clockSeconds: 45 } };
const abortedBy = (...leavers) => ({ ...wonBy(null), aborted: true, leavers });

describe('a duel between people that ends before each has fired', () => {
  it.each([
    ['nobody has', [], 0],
    ['the one who resigns has', ['H1'], 0],
    ['the other has', ['H1'], 1],
  ])('is aborted when %s', (_, labels, seat) => {
    const table = battle(SHIPS);
    for (const label of labels) table.fire(label);
    expect(table.send(seat, { type: 'resign' }).at(-1)).toMatchObject(abortedBy(seat));
    expect([table.match.outcome.counts, audit(table.log.events)]).toEqual([false, null]);
  });

  it('is aborted when only the clock has fired for one of them', () => {
    const table = battle(SHIPS, { clockSeconds: 30 });
    for (const label of ['H1', 'H2']) {
      table.tickAfter(30);
      table.fire(label);
    }
    expect(table.tickAfter(30).value.at(-1)).toMatchObject(abortedBy(0));
    expect(audit(table.log.events)).toBeNull();
  });

  it('counts nowhere when one sinks the whole fleet in a single run', () => {
    const table = battle('AA', { turn: 'hit-again' });
    for (const label of ['A1', 'A2']) table.fire(label);
    expect(table.match.outcome).toMatchObject({ winner: 0, wasAborted: true, counts: false });
    expect(audit(table.log.events)).toBeNull();
  });

  it('keeps its winner if it was stored with one', () => {
    const table = battle(SHIPS);
    const { layouts, salts, version, at } = table.send(1, { type: 'resign' }).at(-1);
    const finish = { ...wonBy(0), layouts, salts, version, at };
    const stored = [...table.log.events.slice(0, -1), finish];
    expect([audit(stored), MatchLog.of(stored).match.outcome.counts]).toEqual([null, true]);
    expect(audit(stored.with(-1, { ...finish, winner: 1 }))).toMatchObject({ ok: false });
  });
});

it('does not let a log pass off a defeat as aborted', () => {
  const table = underWay(battle(SHIPS));
  const finish = table.send(1, { type: 'resign' }).at(-1);
  expect(audit(table.log.events.with(-1, { ...finish, aborted: true }))).toMatchObject(
    refused('inconsistent-match'),
  );
});

it('gives a match to the AI at once', () => {
  const table = deploy(new Table({ preset: 'classic', ai: ['officer'] }));
  table.send(0, { type: 'resign' });
  expect(table.match.outcome).toMatchObject({ winner: 1, counts: true });
});

describe('a quick match', () => {
  const paired = (...away) => {
    const table = new Table({ ...CLOCKED, listed: true });
    table.disconnect(...away);
    table.send(player(1), { type: 'join' });
    return table;
  };

  it('is aborted a minute after a captain should have opened it', () => {
    const table = paired(1);
    expect(table.match).toMatchObject({ awaitsArrival: true, deadline: table.now + 60_000 });
    expect(table.tickAfter(59)).toMatchObject(refused('nothing-due'));
    expect(table.tickAfter(1).value).toMatchObject([abortedBy(1)]);
  });

  it.each([
    [14, 0],
    [15, 1],
  ])('that is left after %i s of waiting is held against seat %i', (seconds, seat) => {
    const table = paired(1);
    table.now += seconds * 1000;
    expect(table.send(0, { type: 'resign' })).toMatchObject([abortedBy(seat)]);
  });

  it('is aborted when neither opens it', () => {
    const table = paired(0, 1);
    expect(table.tickAfter((dueTime(table.match) - table.now) / 1000).value).toMatchObject([
      abortedBy(0, 1),
    ]);
  });

  it('gets the whole time for placement when both have', () => {
    const table = paired(1);
    table.reconnect(1);
    expect(table.tickAfter(50).value).toMatchObject([{ deadline: table.now + 120_000 }]);
    expect(table.match.awaitsArrival).toBe(false);
  });

  it('waits its minute again after an interruption', () => {
    const table = paired(0, 1);
    table.uptime = { since: table.now + 600_000, lostSince: () => 0 };
    expect(table.tickAfter(600).value).toMatchObject([
      { awaitsArrival: true, deadline: table.now + 60_000 },
    ]);
  });

  it('is aborted at the end of placement if a captain only looked in', () => {
    const table = paired();
    table.disconnect(1);
    expect(table.tickAfter(120).value).toMatchObject([abortedBy(1)]);
  });

  it('goes to battle if one who has gone had placed a fleet', () => {
    const table = paired();
    table.send(1, { type: 'place', layout: dealLayout(table.match.rules, table.random) });
    table.disconnect(1);
    expect(typesOf(table.tickAfter(120).value)).toContain('BattleStarted');
  });
});

describe('an offer of a rematch', () => {
  const offered = (request) => {
    const table = deploy(placing(request));
    table.send(0, { type: 'resign' });
    table.send(0, { type: 'rematch' });
    return table;
  };

  it('can be withdrawn, after which the rival’s asking is an offer of their own', () => {
    const table = offered({ preset: 'classic' });
    expect(typesOf(table.send(0, { type: 'withdrawRematch' }))).toEqual(['RematchWithdrawn']);
    expect(table.send(0, { type: 'withdrawRematch' })).toEqual([]);
    expect(typesOf(table.send(1, { type: 'rematch' }))).toEqual(['RematchOffered']);
    expect(audit(table.log.events)).toBeNull();
  });

  it('lapses after a minute in a clocked duel, and in no other', () => {
    const table = offered(CLOCKED);
    expect(table.tickAfter(59)).toMatchObject(refused('nothing-due'));
    expect(table.tickAfter(1).value).toMatchObject([{ seat: 0, lapsed: true }]);
    expect([dueTime(table.match), dueTime(offered({ preset: 'classic' }).match)]).toEqual([
      null,
      null,
    ]);
  });

  it('leads to a countdown if whoever made it has gone', () => {
    const table = offered(CLOCKED);
    table.disconnect(0);
    table.send(1, { type: 'rematch' });
    expect(openRematch(table.match, 'old', table.context(SYSTEM)).value.at(-1)).toMatchObject({
      awaitsArrival: true,
    });
  });
});
