import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DataSource } from 'typeorm';
import { expectOneLine, runCommand } from '../testing/command';
import { until, useHarbour } from '../testing/harbour';
import { useLog } from '../testing/log';

const harbour = useHarbour();
const log = useLog();
const file = () => join(harbour.folder, 'battleship.sqlite');
const OUTAGE = { ok: false, code: 'server-fault', message: expect.stringContaining('database') };

async function expectPlayToGoOn(sailor, rival) {
  expect(await sailor.storedEvents()).toEqual(sailor.events);
  await Promise.all([sailor.fight(), rival.fight()]);
  const told = sailor.events;
  await harbour.restart();
  expect(await sailor.storedEvents()).toEqual(told);
  expect(await harbour.faults()).toEqual([]);
}

it('commits durably on the live connection', async () => {
  expect(await harbour.sql('PRAGMA journal_mode')).toEqual([{ journal_mode: 'wal' }]);
  expect(await harbour.sql('PRAGMA synchronous')).toEqual([{ synchronous: 2 }]);
});

it('refuses to replace an event', async () => {
  await (await harbour.guest()).create({ preset: 'classic' });
  await expect(harbour.sql('REPLACE INTO events SELECT * FROM events')).rejects.toThrow(
    'append-only',
  );
});

it('leaves a database from a newer release untouched', async () => {
  await harbour.sql(
    "INSERT INTO migrations (timestamp, name) VALUES (9999999999999, 'Future9999999999999')",
  );
  await harbour.server.stop();
  const before = readFileSync(file());
  await expect(harbour.start()).rejects.toThrow('newer release');
  expect(readFileSync(file()).equals(before)).toBe(true);
});

it('refuses moves while the disk is full, logs no layout, and then plays on', async () => {
  const sailors = await harbour.battle({ preset: 'classic' });
  const [placer, rival] = [await harbour.guest(), await harbour.guest()];
  const { id, code } = await placer.create({ preset: 'classic' });
  await rival.join(code);
  await placer.watch(id);

  await harbour.sql('PRAGMA max_page_count = 1');
  let reply;
  do {
    const sailor = await until(() => sailors.find(({ isToMove }) => isToMove));
    reply = await sailor.send(sailor.aim());
  } while (reply.ok);
  expect(reply).toEqual(OUTAGE);
  const layout = sailors[0].events.find((event) => event.layout).layout;
  do reply = await placer.send({ type: 'place', layout });
  while (reply.ok);
  expect(reply).toEqual(OUTAGE);
  expect(log.text).toContain('SQLITE_FULL');
  expect(log.text).not.toContain('direction');

  await harbour.sql('PRAGMA max_page_count = 1000000');
  await expectPlayToGoOn(...sailors);
});

it('says so in its health while the disk is full, shows matches, and fires no clock for it', async () => {
  const [sailor, rival] = await harbour.battle({ preset: 'classic', rules: { clockSeconds: 30 } });
  await Promise.all([sailor.unwatch(), rival.unwatch()]);
  await harbour.sql(`CREATE TRIGGER full BEFORE INSERT ON events
    BEGIN SELECT RAISE(ABORT, 'SQLITE_FULL'); END`);
  await harbour.sql('CREATE TABLE ballast (bytes blob)');
  await harbour.sql('PRAGMA max_page_count = 1');
  while (await harbour.sql('INSERT INTO ballast VALUES (zeroblob(3000))').catch(() => null));
  harbour.clock.advance(1);
  expect(await harbour.request('GET', 'health')).toMatchObject({
    status: 503,
    body: { code: 'server-fault', message: expect.stringContaining('full'), membersOnly: false },
  });
  expect((await sailor.watch()).match.phase).toBe('battle');
  expect(await sailor.send(sailor.aim())).toEqual(OUTAGE);
  harbour.clock.advance(100);
  expect((await harbour.request('GET', 'health')).status).toBe(503);

  await harbour.sql('PRAGMA max_page_count = 1000000');
  await harbour.sql('DROP TRIGGER full');
  harbour.clock.advance(1);
  await until(() => sailor.match.deadline === harbour.clock.now() + 30_000);
  expect([sailor.match.hasFired, sailor.isToMove]).toEqual([false, true]);
  harbour.clock.advance(1);
  expect((await harbour.request('GET', 'health')).status).toBe(200);
});

it('refuses moves while another program holds the lock, and then plays on', async () => {
  const [sailor, rival] = await harbour.battle({ preset: 'skirmish' });
  const other = await new DataSource({ type: 'sqlite', database: file() }).initialize();
  await other.query('BEGIN IMMEDIATE');
  const [shot, guest] = await Promise.all([
    sailor.send(sailor.aim()),
    harbour.request('POST', 'guests'),
  ]);
  expect([shot, guest.status]).toEqual([OUTAGE, 503]);
  await other.destroy();
  await expectPlayToGoOn(sailor, rival);
});

it('lets no second server use its folder', () =>
  expectOneLine(
    runCommand(['serve', '--host=127.0.0.1', '--port=0', harbour.dataFlag]),
    /A server is already using/,
  ));
