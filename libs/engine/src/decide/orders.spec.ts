import fc from 'fast-check';
import { battle, deploy, placing, randomFire, SYSTEM, underWay, unwrap } from '../../testing';
import { anyRules } from '../../testing/arbitraries';
import { armedBattle, strike } from '../../testing/weapons';
import { audit } from '../audit/audit';
import { sameSquare } from '../geometry/square';
import { parseSquare } from '../geometry/typed-square';
import { replay } from '../log/match-log';
import { shuffled } from '../random';
import { seededRandom } from '../seeded-random';
import { MAX_ORDERS_GIVEN } from './growth';

const DAY = 24 * 3600;

const slowBattle = (settings = {}) => battle('DDD', { daysPerTurn: 2, ...settings });

function orders(table, seat, labels) {
  const chart = table.match.chartOf(1 - seat);
  const squares = labels.match(/\S+/g)?.map((label) => unwrap(parseSquare(label, chart))) ?? [];
  return table.attempt(seat, { type: 'orders', target: 1 - seat, squares });
}

const labelsOf = (table, squares = []) =>
  squares.map((square) => table.match.chartOf(0).label(square)).join(' ');
const ordersOf = (table, seat) => labelsOf(table, table.match.captain(seat).orders?.squares);
/** Each as its seat and its square. */
const shotsIn = (table, events) =>
  events.flatMap((e) => (e.type === 'ShotFired' ? `${e.seat} ${labelsOf(table, [e.square])}` : []));

describe('giving orders', () => {
  it('works on either turn, replaces the old ones, and clears with no squares', () => {
    const table = slowBattle();
    for (const seat of [0, 1]) orders(table, seat, 'C1 C2');
    orders(table, 1, 'D1 D2 D3 D4 D5 D6 D7 D8 E1 E2');
    expect([ordersOf(table, 0), ordersOf(table, 1)]).toEqual([
      'C1 C2',
      'D1 D2 D3 D4 D5 D6 D7 D8 E1 E2',
    ]);
    orders(table, 0, '');
    expect(table.match.captain(0).orders).toBeNull();
  });

  it('writes nothing if they stand already', () => {
    const table = slowBattle();
    const written = ['', 'C1', 'C1'].map((labels) => orders(table, 0, labels).value.length);
    expect(written).toEqual([0, 1, 0]);
  });

  it.each([
    ['C1 C2 C1', 'repeated-square.orders'],
    ['C1 H8', 'already-fired'],
    ['D1 D2 D3 D4 D5 D6 D7 D8 E1 E2 E3', 'too-many-orders'],
  ])('refuses %s, and keeps the old ones', (labels, key) => {
    const table = underWay(slowBattle());
    orders(table, 0, 'B2');
    expect([orders(table, 0, labels).key, ordersOf(table, 0)]).toEqual([key, 'B2']);
  });

  it('refuses a square beyond the edge, and one’s own sector', () => {
    const give = (target, row) =>
      slowBattle().attempt(0, { type: 'orders', target, squares: [{ row, col: 0 }] }).code;
    expect([give(1, 8), give(0, 0)]).toEqual(['outside-sector', 'invalid-target']);
  });

  it('is only for the battle of a slow match that is no salvo', () => {
    const placement = placing({ preset: 'classic', rules: { daysPerTurn: 1 } });
    const tables = [battle('DD'), slowBattle({ turn: 'salvo' }), placement];
    expect(tables.map((table) => orders(table, 0, 'C1').key)).toEqual([
      'no-orders',
      'no-orders.salvo',
      'wrong-phase',
    ]);
  });

  it('has a limit for each captain, past which they can still be cleared', () => {
    const table = slowBattle();
    for (let n = 0; n < MAX_ORDERS_GIVEN; n++) orders(table, 0, n % 2 ? 'C1' : 'C2');
    expect(orders(table, 0, 'C3').key).toBe('too-many-changes.orders');
    expect([orders(table, 0, '').ok, orders(table, 1, 'C3').ok]).toEqual([true, true]);
  });
});

describe('orders', () => {
  it('fire one a turn for a captain who is away, until they run out', () => {
    const table = slowBattle();
    orders(table, 1, 'C1 C2');
    table.disconnect(1);
    expect(['H1', 'H2', 'H3'].map((label) => shotsIn(table, table.fire(label)))).toEqual([
      ['0 H1', '1 C1'],
      ['0 H2', '1 C2'],
      ['0 H3'],
    ]);
    expect(table.match.wouldBeAborted).toBe(false);
  });

  it('wait for a captain who is there, and pass over what that captain fires at', () => {
    const table = slowBattle();
    orders(table, 1, 'C1 C2');
    table.fire('H1');
    expect(table.send(SYSTEM, { type: 'followOrders' })).toEqual([]);
    table.fire('C1');
    table.fire('H2');
    table.disconnect(1);
    expect(shotsIn(table, table.send(SYSTEM, { type: 'followOrders' }))).toEqual(['1 C2']);
  });

  it.each(['alternate', 'hit-again'])('are all dropped at their first hit, under %s', (turn) => {
    const table = slowBattle({ turn });
    orders(table, 1, 'A1 C2');
    table.disconnect(1);
    expect(shotsIn(table, table.fire('H1'))).toEqual(['0 H1', '1 A1']);
    expect([ordersOf(table, 1), table.match.turn.seat]).toEqual(['', turn === 'alternate' ? 0 : 1]);
  });

  it('are dropped at a hit of the captain’s own, and not at the rival’s', () => {
    const table = slowBattle();
    for (const seat of [0, 1]) orders(table, seat, 'C1');
    table.fire('A1');
    expect([ordersOf(table, 0), ordersOf(table, 1)]).toEqual(['', 'C1']);
  });

  it.each([
    ['D4', 'B2 H8'],
    ['B2', 'B2 D4 H8'],
  ])('pass over what their captain’s sonar at %s finds clear', (label, left) => {
    const table = armedBattle('DDD', ['sonar'], { daysPerTurn: 2 });
    for (const seat of [0, 1]) orders(table, seat, 'B2 D4 H8');
    strike(table, `sonar ${label}`);
    expect([ordersOf(table, 0), ordersOf(table, 1)]).toEqual([left, 'B2 D4 H8']);
  });

  it('answer each other when both captains are away', () => {
    const table = slowBattle();
    orders(table, 0, 'C1 C2 C3');
    orders(table, 1, 'D1 A1 D3');
    table.disconnect(0, 1);
    const events = table.send(SYSTEM, { type: 'followOrders' });
    expect(shotsIn(table, events)).toEqual(['0 C1', '1 D1', '0 C2', '1 A1', '0 C3']);
  });

  it('fire at the deadline for a captain who has left a tab open', () => {
    const table = slowBattle();
    orders(table, 0, 'C1');
    table.tickAfter(DAY);
    expect(shotsIn(table, table.tickAfter(DAY).value)).toEqual(['0 C1']);
    expect(table.match.outcome).toBeNull();
  });

  it('do not outlast a rewind, or come back with one', () => {
    const table = slowBattle();
    orders(table, 1, 'C1 C2');
    table.fire('H1');
    const toVersion = table.match.version;
    table.disconnect(1);
    table.send(SYSTEM, { type: 'followOrders' });
    expect(shotsIn(table, table.send(SYSTEM, { type: 'rewind', toVersion }))).toEqual([]);
    expect([ordersOf(table, 1), table.match.turn.seat]).toEqual(['', 1]);
  });

  it('are known to their captain from the log that they are sent', () => {
    const table = slowBattle();
    orders(table, 1, 'C1 C2');
    table.disconnect(1);
    table.fire('H1');
    const seen = (viewer) => replay(table.log.visibleTo(viewer)).captain(1).orders;
    expect([seen(1), seen(0)]).toEqual([{ target: 0, squares: [{ row: 2, col: 1 }] }, null]);
  });
});

describe('under any rules that take orders', () => {
  const anySlowRules = anyRules
    .filter(({ turn }) => turn !== 'salvo')
    .map((rules) => ({ ...rules, clockSeconds: null, daysPerTurn: 1 }));
  const anyScript = fc.array(
    fc.record({
      step: fc.constantFrom('orders', 'orders', 'fire', 'fire', 'followOrders', 'tick', 'rewind'),
      seat: fc.nat(1),
      count: fc.nat(5),
      away: fc.subarray([0, 1]),
    }),
    { minLength: 10, maxLength: 40 },
  );

  /** Gives the table, and each command that it took with who was away and when. */
  function play(rules, seed, script) {
    const table = deploy(placing({ preset: 'classic', rules }, 2, seed));
    const [random, firstTurn, taken] = [seededRandom(seed), table.match.version, []];
    for (const { step, seat, count, away } of script) {
      const { match } = table;
      if (!match.turn) break;
      const squares = shuffled(random, match.captain(1 - seat).sector.openSquares()).slice(
        0,
        count,
      );
      const [who, command] = {
        orders: () => [seat, { type: 'orders', target: 1 - seat, squares }],
        fire: () => [match.turn.seat, randomFire(match, random)],
        rewind: () => [SYSTEM, { type: 'rewind', toVersion: firstTurn + count }],
      }[step]?.() ?? [SYSTEM, { type: step }];
      const entry = { who, command, away, now: table.now + (step === 'tick' ? DAY * 500 : 0) };
      const result = take(table, entry);
      if (result.ok && result.value.length > 0)
        taken.push({ ...entry, version: table.log.version });
    }
    return { table, taken };
  }

  function take(table, { who, command, away, now }) {
    table.now = now;
    table.away.clear();
    table.disconnect(...away);
    return table.attempt(who, command);
  }

  const end = (table) => table.match.outcome ?? table.send(0, { type: 'resign' });

  it('others see the same whichever squares were never fired at, and however many', () => {
    let differing = 0;
    const property = fc.property(anySlowRules, fc.nat(), anyScript, (rules, seed, script) => {
      const { table: one, taken } = play(rules, seed, script);
      // Seat 1's last orders, if some were still unfired, are given again with another tail.
      const last = taken.findLast(({ who, command }) => who === 1 && command.type === 'orders');
      const { orders: left } = one.match.captain(1);
      fc.pre(left !== null);
      const isNamed = (square) => last.command.squares.some((at) => sameSquare(at, square));
      const spare = one.match
        .captain(0)
        .sector.openSquares()
        .filter((square) => !isNamed(square));
      const isLeft = (square) => left.squares.some((at) => sameSquare(at, square));
      const fired = last.command.squares.filter((square) => !isLeft(square));
      const firedByHand = one.log
        .since(last.version)
        .some((e) => e.type === 'ShotFired' && e.seat === 1 && !e.ordered);
      fc.pre(!firedByHand && spare.length > 0);
      const squares = [...fired, ...spare.slice(0, left.squares.length === 1 ? 4 : 1)];

      const other = deploy(placing({ preset: 'classic', rules }, 2, seed));
      for (const entry of taken)
        take(other, entry === last ? { ...entry, command: { ...entry.command, squares } } : entry);
      other.now = one.now;
      other.away.clear();
      one.away.clear();
      for (const table of [one, other]) end(table);

      if (JSON.stringify(other.log.visibleTo(1)) !== JSON.stringify(one.log.visibleTo(1)))
        differing++;
      for (const viewer of [0, 'onlooker', 'all'])
        expect(other.log.visibleTo(viewer)).toEqual(one.log.visibleTo(viewer));
      expect(other.log.visibleTo(1, 0, true)).toEqual(one.log.visibleTo(1, 0, true));
    });
    fc.assert(property, { seed: 6, numRuns: 40 });
    expect(differing).toBe(40);
  });

  it('an onlooker’s log passes the audit, and each captain’s gives their own orders', () => {
    const seen = new Set();
    const property = fc.property(anySlowRules, fc.nat(), anyScript, (rules, seed, script) => {
      const { table } = play(rules, seed, script);
      expect(replay(table.log.events)).toEqual(table.match);
      for (const { seat, orders: own } of table.match.captains)
        expect(replay(table.log.visibleTo(seat)).captain(seat).orders).toEqual(own);
      end(table);
      const exported = table.log.visibleTo('onlooker');
      expect(audit(exported)).toBeNull();
      expect(JSON.stringify(exported)).not.toContain('ordered');
      for (const event of table.log.events) seen.add(event.ordered ? 'ordered' : event.type);
    });
    fc.assert(property, { seed: 7, numRuns: 60 });
    expect([...seen]).toEqual(expect.arrayContaining(['ordered', 'ReminderGiven', 'MatchRewound']));
  });
});
