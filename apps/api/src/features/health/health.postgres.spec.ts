import { useLog } from '../../../testing/log';
import { until, useServer } from '../../../testing/test-server';
import { VERSION } from '../../ground/version';

const server = useServer();
useLog();

it('leaves backups and the disk to the host', async () => {
  expect(await (await server.staff('Admin')).get('admin/health')).toMatchObject({
    concerns: [],
    disk: null,
    backups: { keeper: 'host' },
  });
});

it('shows every running server, whichever of them is asked', async () => {
  const admin = await server.staff('Admin');
  const twin = await server.twin();
  await twin.duel({ preset: 'classic' });
  server.clock.advance(30);
  const serversAt = async (asked) => (await admin.at(asked).get('admin/health')).servers;
  await until(async () =>
    (await serversAt(server)).some(({ report }) => report.delay?.count === 2),
  );
  const here = await serversAt(server);
  expect(here.map(({ report }) => report.version)).toEqual([VERSION, VERSION]);
  expect(await serversAt(twin)).toEqual(here.map((each) => ({ ...each, isThis: !each.isThis })));

  await twin.running.stop();
  expect(await serversAt(server)).toMatchObject([{ isThis: true }]);
});

describe('a server of another release', () => {
  const join = () => server.sql("INSERT INTO servers VALUES ('other', now() + interval '1 hour')");

  it('is flagged, and its faults are shown', async () => {
    const admin = await server.staff('Admin');
    const now = server.clock.now();
    const fault = {
      during: 'a turn',
      reason: 'no',
      count: 2,
      inARow: 2,
      firstAt: now,
      lastAt: now,
    };
    const report = { name: 'east', version: '99.0.0', startedAt: now, delay: null };
    await join();
    await server.sql("INSERT INTO server_reports VALUES ('other', $1, $2)", [
      now,
      JSON.stringify({ ...report, faults: [fault], damagedLogs: [] }),
    ]);
    expect(await admin.get('admin/health')).toMatchObject({
      concerns: [{ code: 'mixed-versions' }],
      servers: expect.arrayContaining([{ id: 'other', isThis: false, report }]),
      faults: [{ ...fault, servers: ['east'] }],
    });
  });

  it('is flagged though it makes no report, once it has had time to start', async () => {
    const admin = await server.staff('Admin');
    await join();
    expect((await admin.get('admin/concerns')).concerns).toEqual([]);
    server.clock.advance(15);
    expect((await admin.get('admin/concerns')).concerns).toEqual([{ code: 'mixed-versions' }]);
  });
});
