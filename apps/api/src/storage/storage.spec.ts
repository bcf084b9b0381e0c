import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { appendEvents } from '../matches/event-store';
import { RoomCodeRow } from '../matches/room-code.entity';
import { useHarbour } from '../testing/harbour';
import { Database } from './database';

const harbour = useHarbour();
const sql = (statement) => harbour.database.write((manager) => manager.query(statement));
const insertCode = (manager, code) => manager.insert(RoomCodeRow, { code, matchId: 'm' });
const codes = async () => (await harbour.database.read.find(RoomCodeRow)).map(({ code }) => code);

it('commits durably', async () => {
  expect(await sql('PRAGMA journal_mode')).toEqual([{ journal_mode: 'wal' }]);
  expect(await sql('PRAGMA synchronous')).toEqual([{ synchronous: 2 }]);
});

it('refuses to change, remove or replace an event', async () => {
  await (await harbour.guest()).create({ preset: 'classic' });
  for (const statement of [
    "UPDATE events SET data = '{}'",
    'DELETE FROM events',
    'REPLACE INTO events SELECT * FROM events',
  ]) {
    await expect(sql(statement)).rejects.toThrow('append-only');
  }
});

it('undoes a failed write whole, and keeps its neighbours in the group', async () => {
  const outcomes = await Promise.allSettled([
    harbour.database.write((manager) => insertCode(manager, 'A')),
    harbour.database.write((manager) =>
      insertCode(manager, 'B').then(() => insertCode(manager, 'A')),
    ),
    harbour.database.write((manager) => insertCode(manager, 'C')),
  ]);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await codes()).toEqual(['A', 'C']);
});

it('commits waiting writes as one group, which nobody reads or hears of until then', async () => {
  let answered = false;
  const first = harbour.database
    .write((manager) => insertCode(manager, 'A'))
    .then(() => (answered = true));
  const meanwhile = await harbour.database.write(async () => [await codes(), answered]);
  await first;
  expect([meanwhile, await codes()]).toEqual([[[], false], ['A']]);
});

it('catches up and decides again when its version was written by somebody else', async () => {
  const [sailor] = await harbour.battle({ preset: 'classic', ai: ['officer'] }, 1);
  const version = sailor.events.length + 1;
  const event = {
    version,
    at: harbour.clock.now(),
    type: 'TurnStarted',
    seat: 0,
    shots: 1,
    deadline: null,
  };
  await harbour.database.write((manager) =>
    appendEvents(manager, sailor.matchId, [{ event, actor: 'system', commandId: null }]),
  );
  expect((await sailor.send(sailor.aim())).code).toBe('stale-turn');
  expect(sailor.events.at(-1)).toEqual(event);
});

it('refuses a database from a newer release, and leaves it untouched', async () => {
  await sql(
    "INSERT INTO migrations (timestamp, name) VALUES (9999999999999, 'Future9999999999999')",
  );
  await harbour.server.stop();
  const file = join(harbour.folder, 'battleship.sqlite');
  const before = readFileSync(file);
  await expect(Database.open(harbour.folder)).rejects.toThrow('newer release');
  expect(readFileSync(file).equals(before)).toBe(true);
});
