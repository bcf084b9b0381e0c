import { appendEvents } from '../../play/log/event-store';
import { EventRow } from './event.entity';
import { RoomCodeRow } from '../../play/rooms/room-code.entity';
import { useServer } from '../../../testing/test-server';

const server = useServer({}, { fromNothing: true });
const insertCode = (manager, code) => manager.insert(RoomCodeRow, { code, matchId: 'm' });
const codes = async () => (await server.database.read.find(RoomCodeRow)).map(({ code }) => code);

it('refuses to change or remove an event', async () => {
  await (await server.guest()).create({ preset: 'classic' });
  for (const statement of ["UPDATE events SET data = '{}'", 'DELETE FROM events']) {
    await expect(server.sql(statement)).rejects.toThrow('append-only');
  }
});

it('undoes a failed write whole, and keeps its neighbours in the group', async () => {
  const outcomes = await Promise.allSettled([
    server.database.write((manager) => insertCode(manager, 'A')),
    server.database.write((manager) =>
      insertCode(manager, 'B').then(() => insertCode(manager, 'A')),
    ),
    server.database.write((manager) => insertCode(manager, 'C')),
  ]);
  expect(outcomes.map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await codes()).toEqual(['A', 'C']);
});

it('commits waiting writes as one group, which nobody reads or hears of until then', async () => {
  let answered = false;
  const first = server.database
    .write((manager) => insertCode(manager, 'A'))
    .then(() => (answered = true));
  const meanwhile = await server.database.write(async () => [await codes(), answered]);
  await first;
  expect([meanwhile, await codes()]).toEqual([[[], false], ['A']]);
});

it('catches up and decides again when its version was written by somebody else', async () => {
  const [player] = await server.battle({ preset: 'classic', ai: ['officer'] }, 1);
  const version = player.events.length + 1;
  const event = {
    version,
    at: server.clock.now(),
    type: 'TurnStarted',
    seat: 0,
    shots: 1,
    deadline: null,
  };
  await server.database.write((manager) =>
    appendEvents(manager, player.matchId, [event], { actor: 'system', commandId: null }),
  );
  expect((await player.send(player.aim())).code).toBe('stale-turn');
  expect(player.events.at(-1)).toEqual(event);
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
  server.database.groups$.subscribe((size) => groups.push(size));
  const append = async (...ids) =>
    (await Promise.allSettled(ids.map((id) => server.database.append([row(id)])))).map(
      ({ status }) => status,
    );
  await append('a', 'b');
  expect(groups).toEqual([2]);
  expect(await append('c', 'a', 'd')).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(await server.database.read.find(EventRow, { order: { matchId: 'ASC' } })).toEqual(
    [...'abcd'].map(row),
  );
});

it('refuses a database from a newer release', async () => {
  await server.sql(
    "INSERT INTO migrations (timestamp, name) VALUES (9999999999999, 'Future9999999999999')",
  );
  await expect(server.restart()).rejects.toThrow('newer release');
});
