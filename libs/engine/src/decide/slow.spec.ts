import { battle, deploy, placing, player, SYSTEM, Table, underWay, unwrap } from '../../testing';
import { audit } from '../audit/audit';
import { dealLayout } from '../layout/deal';
import { replay } from '../log/match-log';
import { isCustom } from '../rules/presets';
import { openBranch } from './branch';
import { dueTime } from './lapses';
import { openMatch } from './open-match';
import { openRematch } from './rematch';
import { nextTick } from './schedule';

const HOUR = 3600;
const DAY = 24 * HOUR;
const SLOW = { preset: 'classic', rules: { daysPerTurn: 3 } };

const slowBattle = (daysPerTurn = 3) => underWay(battle('DD', { daysPerTurn }));
const typesOf = (result) => (result.ok ? result.value.map(({ type }) => type) : result.code);
const secondsLeft = (table) => (table.match.deadline - table.now) / 1000;

function open(request) {
  return openMatch(request, new Table({ preset: 'classic' }).context(player(0)));
}

/** The server is down for so long, from now. */
function outage(table, seconds) {
  const [began, ended, { lostSince }] = [table.now, table.now + seconds * 1000, table.uptime];
  table.now = ended;
  table.uptime = {
    since: ended,
    lostSince: (time) => lostSince(time) + Math.max(0, ended - Math.max(began, time)),
  };
}

describe('days for a turn', () => {
  it.each([
    [{ preset: 'classic', rules: { daysPerTurn: 0 } }, 'invalid-rules.daysPerTurn'],
    [{ preset: 'classic', rules: { daysPerTurn: 15 } }, 'invalid-rules.daysPerTurn'],
    [{ preset: 'classic', rules: { daysPerTurn: 1.5 } }, 'invalid-rules.daysPerTurn'],
    [{ preset: 'classic', rules: { daysPerTurn: 1, clockSeconds: 45 } }, 'cannot-be-slow.clock'],
    [{ preset: 'party', rules: { daysPerTurn: 1 } }, 'cannot-be-slow.party'],
    [{ ...SLOW, ai: ['officer'] }, 'cannot-be-slow.ai'],
  ])('are refused in %j', (request, key) => expect(open(request).key).toBe(key));

  it('keep an AI out of a lobby', () => {
    const refusal = new Table(SLOW).attempt(0, { type: 'addAi', level: 'recruit' });
    expect(refusal.key).toBe('cannot-be-slow.ai');
  });

  it('leave no trace in the rules of another match', () => {
    const [created] = unwrap(open({ preset: 'classic', rules: { daysPerTurn: null } }));
    expect(created.rules).not.toHaveProperty('daysPerTurn');
  });

  it('take the place of a preset’s clock, keep its name, and are rated apart from Sprint', () => {
    const { match } = placing({ preset: 'sprint', rules: { daysPerTurn: 14 }, rated: true });
    expect(match.rules).toMatchObject({ daysPerTurn: 14, clockSeconds: null });
    expect([isCustom('sprint', match.rules), match.isRated, match.ladder]).toEqual([
      false,
      true,
      'rating',
    ]);
  });

  it('go on to a rematch, and not to a branch against the AI', () => {
    const table = slowBattle();
    table.send(0, { type: 'resign' });
    const rematch = replay(unwrap(openRematch(table.match, 'old', table.context(SYSTEM))));
    expect(rematch).toMatchObject({ deadline: table.now + 3 * DAY * 1000, awaitsArrival: false });
    const request = { move: 1, seat: 0, level: 'recruit' };
    const branch = replay(unwrap(openBranch(table.log, 'old', request, table.context(player(0)))));
    expect([branch.isSlow, branch.deadline]).toEqual([false, null]);
  });
});

describe('the deadline', () => {
  it.each([
    [1, 12],
    [2, 24],
    [14, 24],
  ])('of %i days has one reminder, %i hours before it, and then loses', (days, hours) => {
    const table = slowBattle(days);
    table.disconnect(0, 1);
    expect(dueTime(table.match)).toBe(table.now + (days * DAY - hours * HOUR) * 1000);
    expect(typesOf(table.tickAfter(days * DAY - hours * HOUR - 1))).toBe('nothing-due');
    expect(typesOf(table.tickAfter(1))).toEqual(['ReminderGiven']);
    expect(typesOf(table.tickAfter(hours * HOUR - 1))).toBe('nothing-due');
    expect(table.tickAfter(1).value[0]).toMatchObject({ seat: 0, reason: 'deadline' });
    expect(table.match.outcome).toMatchObject({ winner: 1, counts: true, wasOverdue: true });
    expect(audit(table.log.visibleTo('onlooker'))).toBeNull();
  });

  it('is not restarted by looking in, and needs no timer in memory', () => {
    const table = slowBattle();
    table.now += DAY * 1000;
    expect(typesOf(table.attempt(SYSTEM, { type: 'resume' }))).toBe('nothing-due');
    expect(nextTick(table.match, table.awaySince)).toBeNull();
    expect(secondsLeft(table)).toBe(2 * DAY);
  });

  it('is moved by each outage, once, before the reminder and after it', () => {
    const table = slowBattle();
    table.now += DAY * 1000;
    outage(table, 10 * DAY);
    expect(nextTick(table.match, table.awaySince, table.uptime)).toBe(0);
    expect(typesOf(table.attempt(SYSTEM, { type: 'resume' }))).toEqual(['DeadlineMoved']);
    expect([secondsLeft(table), typesOf(table.tickAfter(0))]).toEqual([2 * DAY, 'nothing-due']);
    expect(typesOf(table.tickAfter(DAY))).toEqual(['ReminderGiven']);
    outage(table, 5 * DAY);
    expect([typesOf(table.tickAfter(0)), secondsLeft(table)]).toEqual([['DeadlineMoved'], DAY]);
    expect(typesOf(table.tickAfter(DAY))).toEqual(['CaptainResigned', 'MatchFinished']);
  });

  it('leaves time to act on a reminder that comes late', () => {
    const table = slowBattle();
    expect(typesOf(table.tickAfter(30 * DAY))).toEqual(['ReminderGiven', 'DeadlineMoved']);
    expect(secondsLeft(table)).toBe(12 * HOUR);
    expect(typesOf(table.tickAfter(12 * HOUR - 1))).toBe('nothing-due');
    expect(typesOf(table.tickAfter(1))).toContain('MatchFinished');
  });

  it('waits two minutes after an interruption that was too short to be stored', () => {
    const table = slowBattle();
    table.tickAfter(2 * DAY);
    table.now += DAY * 1000;
    table.uptime = { since: table.now, lostSince: () => 0 };
    expect(typesOf(table.tickAfter(119))).toBe('nothing-due');
    expect(typesOf(table.tickAfter(1))).toContain('MatchFinished');
  });

  it('takes a shot that gets there before the tick, and starts afresh for the next turn', () => {
    const table = slowBattle();
    table.tickAfter(2 * DAY);
    table.now += (DAY + 1) * 1000;
    table.fire('G1');
    expect([typesOf(table.tickAfter(0)), secondsLeft(table)]).toEqual(['nothing-due', 3 * DAY]);
    expect(typesOf(table.tickAfter(2 * DAY))).toEqual(['ReminderGiven']);
  });

  it('is whole again after a rewind, reminder and all', () => {
    const table = slowBattle();
    table.tickAfter(2 * DAY);
    const toVersion = table.match.version;
    table.tickAfter(DAY);
    table.send(SYSTEM, { type: 'rewind', toVersion });
    expect([table.match.outcome, secondsLeft(table)]).toEqual([null, 3 * DAY]);
    expect(typesOf(table.tickAfter(2 * DAY))).toEqual(['ReminderGiven']);
  });

  it('aborts a duel in which a captain has not fired', () => {
    const table = battle('DD', { daysPerTurn: 1 });
    table.fire('H8');
    table.disconnect(0);
    for (const hours of [12, 12]) table.tickAfter(hours * HOUR);
    expect(table.match.outcome).toMatchObject({ wasAborted: true, wasOverdue: true, leavers: [1] });
  });

  it('aborts for a fleet that is not ready, however recently it was rearranged', () => {
    const table = placing(SLOW);
    const place = { type: 'place', layout: dealLayout(table.match.rules, table.random) };
    for (const command of [place, { type: 'ready' }]) table.send(0, command);
    expect(typesOf(table.tickAfter(2 * DAY))).toEqual(['ReminderGiven']);
    table.send(1, place);
    table.tickAfter(DAY);
    expect(table.match.outcome).toMatchObject({ wasAborted: true, wasOverdue: true, leavers: [1] });
    expect(audit(table.log.visibleTo('onlooker'))).toBeNull();
  });

  it('of placement gives way to the first turn’s', () => {
    const table = placing(SLOW);
    table.tickAfter(2 * DAY);
    expect([secondsLeft(deploy(table)), table.match.remindedAt]).toEqual([3 * DAY, null]);
  });
});

it('blames whoever gives up a slow match, though their rival is away', () => {
  const table = placing(SLOW);
  table.disconnect(1);
  table.now += HOUR * 1000;
  table.send(0, { type: 'resign' });
  expect(table.match.outcome).toMatchObject({ leavers: [0], wasOverdue: false });
});

it('lets an invitation wait a week, like any other', () => {
  const table = new Table(SLOW);
  expect(typesOf(table.tickAfter(7 * DAY - 1))).toBe('nothing-due');
  expect(typesOf(table.tickAfter(1))).toEqual(['MatchFinished']);
});
