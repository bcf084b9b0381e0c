import { appendEvents } from '../matches/event-store';
import { EventRow } from '../matches/event.entity';
import { RoomCodeRow } from '../matches/room-code.entity';
import { useHarbour } from '../testing/harbour';

const harbour = useHarbour();
const insertCode = (manager, code) => manager.insert(RoomCodeRow, { code, matchId: 'm' });
const codes = async () => (await harbour.database.read.find(RoomCodeRow)).map(({ code }) => code);

it('refuses to change or remove an event', async () => {
  await (await harbour.guest()).create({ preset: 'classic' });
  for (const statement of ["UPDATE events SET data = '{}'", 'DELETE FROM events']) {
    await expect(harbour.sql(statement)).rejects.toThrow('append-only');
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
    appendEvents(manager, sailor.matchId, [event], { actor: 'system', commandId: null }),
  );
  expect((await sailor.send(sailor.aim())).code).toBe('stale-turn');
  expect(sailor.events.at(-1)).toEqual(event);
});

it('commits waiting shots as one group, less one whose version is taken', async () => {
  const row = (matchId) => ({
    matchId,
    version: 1,
    type: 'X',
    schema: 1,
    data: '{"a":"\\"é"}',
    actor: 'system',
    commandId: null,
    at: 2 ** 41,
  });
  const groups = [];
  harbour.database.groups$.subscribe((size) => groups.push(size));
  const append = async (...ids) =>
    (await Promise.allSettled(ids.map((id) => harbour.database.append([row(id)])))).map(
      ({ status }) => status,
    );
  await append('a', 'b');
  expect(groups).toEqual([2]);
  expect(await append('c', 'a', 'd')).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await harbour.database.read.find(EventRow, { order: { matchId: 'ASC' } })).toEqual(
    [...'abcd'].map(row),
  );
});

it('refuses a database from a newer release', async () => {
  await harbour.sql(
    "INSERT INTO migrations (timestamp, name) VALUES (9999999999999, 'Future9999999999999')",
  );
  await expect(harbour.restart()).rejects.toThrow('newer release');
});
