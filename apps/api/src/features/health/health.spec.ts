import { serverHealthSchema } from '@battleship/contracts';
import { z } from 'zod';
import { runCommand } from '../../../testing/command';
import { useLog } from '../../../testing/log';
import { useServer } from '../../../testing/test-server';
import { TaskKind } from '../../ground/tasks/task-kind';
import { Tasks } from '../../ground/tasks/tasks';
import { VERSION } from '../../ground/version';
import { noteVerify } from './last-verify';

const server = useServer();
useLog();
let admin;
beforeEach(async () => (admin = await server.staff('Admin')));

const health = async () => serverHealthSchema.parse(await admin.get('admin/health'));
const verify = (...flags) => runCommand(['verify', server.dataFlag, ...flags]).exited;
const CHORE = new TaskKind('chore', z.null());

function scheduleChore(dueAt, handle) {
  server.running.app.get(Tasks).register(CHORE, handle);
  return server.database.write((manager) => CHORE.schedule(manager, 'one', { dueAt, data: null }));
}

it('finds nothing wrong with a fresh server, and times its shots alone', async () => {
  const startedAt = server.clock.now();
  expect(await health()).toMatchObject({
    concerns: [],
    servers: [{ isThis: true, report: { version: VERSION, startedAt, delay: null } }],
    canStore: true,
    lastVerify: null,
    faults: [],
    damagedLogs: [],
    outages: [],
    work: [],
  });
  const [, waiting] = await server.duel({ preset: 'classic' });
  expect((await waiting.send(waiting.aim())).ok).toBe(false);
  const { delay } = (await health()).servers[0].report;
  expect(delay.count).toBe(2);
  expect(delay.p50Ms).toBeGreaterThan(0);
});

it('asks for a person from a failed verify until a later one passes', async () => {
  await server.battle({ preset: 'classic' });
  await server.sql('DELETE FROM seats WHERE seat = 1');
  const before = Date.now();
  expect(await verify()).toBe(1);
  const moderator = await server.staff('Moderator', 'moderator');
  expect(await moderator.get('admin/concerns')).toEqual({
    concerns: [{ code: 'verify-failed', faults: 1, repair: false }],
  });
  expect((await health()).lastVerify.at).toBeGreaterThanOrEqual(before);

  expect(await verify('--repair')).toBe(0);
  expect(await health()).toMatchObject({ concerns: [], lastVerify: { faults: 0, repair: true } });
});

it('notes a verify that could not finish, and fails none that could not be noted', async () => {
  await server.sql('ALTER TABLE standings RENAME TO aside');
  expect(await verify()).toBe(1);
  expect((await health()).concerns).toEqual([{ code: 'verify-unfinished' }]);
  await server.sql('ALTER TABLE aside RENAME TO standings');
  await server.sql('DROP TABLE last_verify');
  expect(await verify()).toBe(0);
});

it('counts a fault that keeps coming, and remembers it for a week, through restarts', async () => {
  const page = `admin/players/${(await server.account('Anne')).id}`;
  await server.sql('ALTER TABLE staff_notes RENAME TO aside');
  for (let time = 0; time < 10; time++) await admin.get(page);
  expect(await health()).toMatchObject({
    concerns: [{ code: 'repeating-fault' }],
    faults: [{ during: 'a request', count: 10 }],
  });

  await server.restart();
  server.clock.advance(15 * 60);
  await admin.get(page);
  expect(await health()).toMatchObject({ concerns: [], faults: [{ count: 11 }] });
  server.clock.advance(7 * 24 * 60 * 60 + 1);
  expect((await health()).faults).toEqual([]);
});

it('names a damaged match, and not what it holds, until a verify passes', async () => {
  const [{ matchId }] = await server.battle({ preset: 'skirmish' });
  await server.unprotectEvents();
  await server.sql(`UPDATE events SET data = '{"layout":secret' WHERE type = 'BattleStarted'`);
  await server.restart();
  expect((await admin.get(`matches/${matchId}/events`)).code).toBe('match-damaged');
  const found = await health();
  expect(found).toMatchObject({
    concerns: [{ code: 'damaged-logs', count: 1 }],
    damagedLogs: [{ kind: 'match', id: matchId }],
  });
  expect(JSON.stringify(found)).not.toContain('secret');
  await noteVerify(server.database, { at: server.clock.now() + 1, repair: false, faults: 0 });
  expect(await health()).toMatchObject({ concerns: [], damagedLogs: [] });
});

it('lists the time for which it was stopped, which needs nobody', async () => {
  const beganAt = server.clock.now();
  await server.running.stop();
  server.clock.advance(3600);
  await server.start();
  expect(await health()).toMatchObject({
    concerns: [],
    outages: [{ beganAt, endedAt: beganAt + 3_600_000 }],
  });
});

it('asks for a person while a task keeps failing, and not at its first failures', async () => {
  let isBroken = true;
  await scheduleChore(server.clock.now() + 1000, async () => {
    if (isBroken) throw new Error('it broke');
    return null;
  });
  const run = () => server.running.app.get(Tasks).runOnce(CHORE, 'one');
  for (let failed = 0; failed < 8; failed++) {
    expect((await health()).concerns).toEqual([]);
    await run();
  }
  expect(await health()).toMatchObject({
    concerns: [{ code: 'failing-work', count: 1 }],
    work: [{ kind: 'chore', waiting: 0, failing: 1 }],
    faults: [{ during: 'the task chore one', reason: 'it broke', count: 8 }],
  });
  isBroken = false;
  await run();
  expect(await health()).toMatchObject({ concerns: [], work: [] });
});

it.each([
  ['at a time', () => server.clock.now()],
  ['before all others', () => 0],
])('asks for a person when a task that is due %s has waited five minutes', async (_, dueAt) => {
  const stuck = new Promise((resolve) => server.toClose.push({ close: () => resolve(null) }));
  await scheduleChore(dueAt(), () => stuck);
  expect((await health()).work).toEqual([{ kind: 'chore', waiting: 1, failing: 0, waitedMs: 0 }]);
  server.clock.advance(299);
  expect((await health()).concerns).toEqual([]);
  server.clock.advance(1);
  expect((await health()).concerns).toEqual([{ code: 'late-work', waitedMs: 300_000 }]);
});

it('counts the tournaments’ backlog and the duels that await figures, but no later deadline', async () => {
  const later = server.clock.now() + 3_600_000;
  await server.sql("INSERT INTO tournament_queue (tournament_id, command) VALUES ('cup', '{}')");
  await server.sql("INSERT INTO figures_due VALUES ('duel', $1, 0)", [later]);
  await scheduleChore(later, async () => null);
  await health();
  server.clock.advance(20);
  expect((await health()).work).toEqual([
    { kind: 'tournament-backlog', waiting: 1, failing: 0, waitedMs: 20_000 },
    { kind: 'figures', waiting: 1, failing: 0, waitedMs: null },
  ]);
});
