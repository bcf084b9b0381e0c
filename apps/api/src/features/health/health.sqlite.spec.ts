import fs, { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useLog } from '../../../testing/log';
import { until, useServer } from '../../../testing/test-server';
import { TASKS_BY_KIND } from './backlog';

const server = useServer({ backups: true });
useLog();
afterEach(() => jest.restoreAllMocks());

it('shows the data folder’s disk and the last backup', async () => {
  const admin = await server.staff('Admin');
  const fresh = await admin.get('admin/health');
  expect(fresh).toMatchObject({
    disk: { folder: server.folder },
    backups: { lastSuccessAt: null },
  });
  expect(fresh.disk.freeBytes).toBeGreaterThan(0);
  server.clock.advance(10);
  await until(async () => (await admin.get('admin/health')).backups.lastSuccessAt);
  expect(await admin.get('admin/health')).toMatchObject({
    concerns: [],
    backups: { kept: [{ kind: 'daily' }] },
  });
});

it('does not take a disk that gives no figures for a full one', async () => {
  const admin = await server.staff('Admin');
  jest.spyOn(fs.promises, 'statfs').mockResolvedValue({ blocks: 0, bavail: 0, bsize: 4096 });
  expect(await admin.get('admin/health')).toMatchObject({
    concerns: [],
    disk: { freeBytes: null },
  });
});

it.each(['staff_notes', 'tasks'])(
  'asks for a person while a page of %s is damaged',
  async (table) => {
    const [admin, anne] = [await server.staff('Admin'), await server.account('Anne')];
    const roots = await server.sql('SELECT rootpage FROM sqlite_master WHERE tbl_name = $1', [
      table,
    ]);
    const file = join(server.folder, 'battleship.sqlite');
    /** Spoils the first byte of each, or the second time puts it right. */
    const flipPages = async () => {
      await server.running.stop();
      const bytes = readFileSync(file);
      for (const { rootpage } of roots) bytes[(rootpage - 1) * 4096] ^= 0xff;
      writeFileSync(file, bytes);
      server.clock.advance(1);
      await server.start(0, { backups: false });
    };
    const concerns = async () => (await admin.get('admin/concerns')).concerns;

    await flipPages();
    await admin.get(`admin/players/${anne.id}`);
    expect(await concerns()).toEqual([{ code: 'damaged-database' }]);
    await flipPages();
    expect(await concerns()).toEqual([]);
  },
);

it('tells a moderator that a backup has failed, and only an admin where', async () => {
  const [admin, moderator] = [await server.staff('Admin'), await server.staff('Mod', 'moderator')];
  writeFileSync(join(server.folder, 'backups'), '');
  server.clock.advance(10);
  await until(async () => (await admin.get('admin/health')).backups.lastFailure);
  expect(await moderator.get('admin/concerns')).toEqual({
    concerns: [{ code: 'backup-failed', reason: 'cannot-write' }],
  });
});

it('answers while the disk is full, and needs nobody once there is room', async () => {
  await server.running.stop();
  await server.start(0, { backups: false });
  const admin = await server.staff('Admin');
  await server.sql('CREATE TABLE ballast (bytes blob)');
  await server.sql('PRAGMA max_page_count = 1');
  while (await server.sql('INSERT INTO ballast VALUES (zeroblob(3000))').catch(() => null));
  for (let look = 0; look < 12; look++) {
    server.clock.advance(600);
    expect((await admin.get('admin/concerns')).concerns).toEqual([{ code: 'cannot-store' }]);
  }
  expect((await admin.request('GET', 'admin/overview')).status).toBe(200);
  const full = expect.objectContaining({ reason: expect.stringContaining('disk is full') });
  expect((await admin.get('admin/health')).faults).toContainEqual(full);

  await server.sql('PRAGMA max_page_count = 1000000');
  server.clock.advance(1);
  await until(async () => (await admin.get('admin/health')).canStore);
  expect(await admin.get('admin/health')).toMatchObject({
    concerns: [],
    faults: expect.arrayContaining([full]),
    outages: [expect.anything()],
  });
});

it('finds waiting tasks by their times, without reading the rest', async () => {
  const plan = await server.sql(`EXPLAIN QUERY PLAN ${TASKS_BY_KIND}`, [1, 2]);
  expect(plan.map(({ detail }) => detail).filter((step) => step.includes(' tasks'))).toEqual([
    'SEARCH tasks USING INDEX tasks_by_time (due_at<?)',
  ]);
});
