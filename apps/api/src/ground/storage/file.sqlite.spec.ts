import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DataSource } from 'typeorm';
import { expectOneLine, runCommand } from '../../../testing/command';
import { until, useServer } from '../../../testing/test-server';
import { useLog } from '../../../testing/log';

const server = useServer({}, { fromNothing: true });
const log = useLog();
const file = () => join(server.folder, 'battleship.sqlite');
const OUTAGE = { ok: false, code: 'server-fault', message: expect.stringContaining('database') };

async function expectPlayToGoOn(player, rival) {
  expect(await player.storedEvents()).toEqual(player.events);
  await Promise.all([player.fight(), rival.fight()]);
  const told = player.events;
  await server.restart();
  expect(await player.storedEvents()).toEqual(told);
  expect(await server.faults()).toEqual([]);
}

it('commits durably on the live connection', async () => {
  expect(await server.sql('PRAGMA journal_mode')).toEqual([{ journal_mode: 'wal' }]);
  expect(await server.sql('PRAGMA synchronous')).toEqual([{ synchronous: 2 }]);
});

it('refuses to replace an event', async () => {
  await (await server.guest()).create({ preset: 'classic' });
  await expect(server.sql('REPLACE INTO events SELECT * FROM events')).rejects.toThrow(
    'append-only',
  );
});

it('leaves a database from a newer release untouched', async () => {
  await server.sql(
    "INSERT INTO migrations (timestamp, name) VALUES (9999999999999, 'Future9999999999999')",
  );
  await server.running.stop();
  const before = readFileSync(file());
  await expect(server.start()).rejects.toThrow('newer release');
  expect(readFileSync(file()).equals(before)).toBe(true);
});

it('refuses moves while the disk is full, logs no layout, and then plays on', async () => {
  const players = await server.battle({ preset: 'classic' });
  const [placer, rival] = [await server.guest(), await server.guest()];
  const { id, code } = await placer.create({ preset: 'classic' });
  await rival.join(code);
  await placer.watch(id);

  await server.sql('PRAGMA max_page_count = 1');
  let reply;
  do {
    const player = await until(() => players.find(({ isToMove }) => isToMove));
    reply = await player.send(player.aim());
  } while (reply.ok);
  expect(reply).toEqual(OUTAGE);
  const layout = players[0].events.find((event) => event.layout).layout;
  do reply = await placer.send({ type: 'place', layout });
  while (reply.ok);
  expect(reply).toEqual(OUTAGE);
  expect(log.text).toContain('SQLITE_FULL');
  expect(log.text).not.toContain('direction');

  await server.sql('PRAGMA max_page_count = 1000000');
  await expectPlayToGoOn(...players);
});

it('says so in its health while the disk is full, shows matches, and fires no clock for it', async () => {
  const [player, rival] = await server.battle({ preset: 'classic', rules: { clockSeconds: 30 } });
  await Promise.all([player.unwatch(), rival.unwatch()]);
  await server.sql(`CREATE TRIGGER full BEFORE INSERT ON events
    BEGIN SELECT RAISE(ABORT, 'SQLITE_FULL'); END`);
  await server.sql('CREATE TABLE ballast (bytes blob)');
  await server.sql('PRAGMA max_page_count = 1');
  while (await server.sql('INSERT INTO ballast VALUES (zeroblob(3000))').catch(() => null));
  server.clock.advance(1);
  expect(await server.request('GET', 'health')).toMatchObject({
    status: 503,
    body: { code: 'server-fault', message: expect.stringContaining('full'), membersOnly: false },
  });
  expect((await player.watch()).match.phase).toBe('battle');
  expect(await player.send(player.aim())).toEqual(OUTAGE);
  server.clock.advance(100);
  expect((await server.request('GET', 'health')).status).toBe(503);

  await server.sql('PRAGMA max_page_count = 1000000');
  await server.sql('DROP TRIGGER full');
  server.clock.advance(1);
  await until(() => player.match.deadline === server.clock.now() + 30_000);
  expect([player.match.hasFired, player.isToMove]).toEqual([false, true]);
  server.clock.advance(1);
  expect((await server.request('GET', 'health')).status).toBe(200);
});

it('refuses moves while another program holds the lock, and then plays on', async () => {
  const [player, rival] = await server.battle({ preset: 'skirmish' });
  const other = await new DataSource({ type: 'sqlite', database: file() }).initialize();
  await other.query('BEGIN IMMEDIATE');
  const [shot, guest] = await Promise.all([
    player.send(player.aim()),
    server.request('POST', 'guests'),
  ]);
  expect([shot, guest.status]).toEqual([OUTAGE, 503]);
  await other.destroy();
  await expectPlayToGoOn(player, rival);
});

it('lets no second server use its folder', () =>
  expectOneLine(
    runCommand(['serve', '--host=127.0.0.1', '--port=0', server.dataFlag]),
    /A server is already using/,
  ));
