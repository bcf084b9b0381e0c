import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { until, useServer } from '../../../testing/test-server';
import { sqliteSource } from './sqlite-source';

const server = useServer();
const RELEASE = join(__dirname, '../../../releases/0.1.0');
const recorded = (name) => JSON.parse(readFileSync(join(RELEASE, name), 'utf8'));
const { now } = recorded('stored.json');

/** Starts today's server, so many days later, on the release's database with some changes made to it. */
async function upgrade(days, ...statements) {
  const dataFolder = join(server.folder, 'old');
  const file = join(dataFolder, 'battleship.sqlite');
  mkdirSync(dataFolder);
  writeFileSync(file, gunzipSync(readFileSync(join(RELEASE, 'battleship.sqlite.gz'))));
  const old = await sqliteSource(file).initialize();
  for (const statement of statements) await old.query(statement);
  await old.destroy();
  await server.running.stop();
  server.clock.advance((now - server.clock.now()) / 1000 + days * 24 * 3600);
  await server.start(0, { dataFolder });
}

it('mends a deviation that voids had put wrong, and a rating that had settled too soon', async () => {
  await upgrade(0, "UPDATE standings SET deviation = -5, settled = 1 WHERE board = 'rating'");
  const mended = { deviation: expect.closeTo(147.2, 0), settled: 0 };
  expect(
    await server.sql("SELECT deviation, settled FROM standings WHERE board = 'rating'"),
  ).toEqual([mended, mended]);
  expect(await server.faults()).toEqual([]);
});

it('gives a duel in play its seven days, not counting the time before the upgrade', async () => {
  const { id, events } = recorded('matches/tabletop.json');
  const { version } = events.filter(({ type }) => type === 'TurnStarted')[4];
  await upgrade(
    30,
    'DROP TRIGGER events_no_delete',
    `DELETE FROM events WHERE match_id = '${id}' AND version > ${version}`,
    `UPDATE matches SET awaits = 'people' WHERE id = '${id}'`,
  );
  const since = async () =>
    (await server.request('GET', `matches/${id}/events`)).body.events.slice(version);
  await until(async () => (await server.sql('SELECT 1 FROM tasks WHERE due_at = 0')).length === 0);
  expect(await since()).toEqual([]);
  server.clock.advance(7 * 24 * 3600);
  expect(await until(async () => (await since())[0])).toMatchObject({ reason: 'abandoned' });
});
