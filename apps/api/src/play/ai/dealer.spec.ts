import { checkLayout } from '@battleship/engine';
import { CAPACITY } from '../../ground/capacity';
import { until, useServer } from '../../../testing/test-server';
import { useHeldThreads } from '../../../testing/held-threads';

const threads = useHeldThreads();
const server = useServer({ aiWorkerFile: threads.aiWorkerFile });
beforeEach(() => threads.letWork());
afterEach(() => jest.restoreAllMocks());

const apart = (size, lengths) => ({
  size,
  contact: 'forbidden',
  fleet: lengths.map((length) => ({ name: 'Barge', length })),
});
const CROWDED = apart(11, [1, 1, 1, 2, 2, 3, 4, 5, 5, 5, 6, 6]);
const TOO_CROWDED = apart(10, [1, 1, 2, 3, 3, 3, 3, 4, 4, 5, 5, 5]);

/** Shows that an action waits for a thread, and that meanwhile other people's writes go on. */
async function inThread(action) {
  const before = threads.begun.length;
  threads.hold();
  let isDone = false;
  const done = action().finally(() => (isDone = true));
  await until(() => threads.begun.length > before);
  await server.battle({ preset: 'classic', ai: ['admiral'] }, 1);
  expect([isDone, threads.begun.slice(before).map(({ name }) => name)]).toEqual([
    false,
    ['search'],
  ]);
  threads.letWork();
  return done;
}

async function expectDealt(matchId, count) {
  const rows = await server.database.read.find('events', {
    where: { matchId, type: 'FleetPlaced' },
  });
  const layouts = rows.map(({ data }) => JSON.parse(data).layout);
  expect(layouts.map((layout) => checkLayout(CROWDED, layout))).toEqual(Array(count).fill(null));
  return layouts;
}

async function party(ai, people) {
  const screen = await server.guest();
  const { id, code } = await screen.create({ preset: 'party', rules: CROWDED, ai });
  for (let seated = 0; seated < people; seated++) await (await server.guest()).join(code);
  return screen.watch(id);
}

it('finds out in a thread that a fleet is too crowded', async () => {
  const host = await server.guest();
  const reply = await inThread(() => host.create({ preset: 'classic', rules: TOO_CROWDED }));
  expect(reply.code).toBe('too-crowded');
});

it('deals in a thread for a new duel, and for its rematch', async () => {
  const host = await server.guest();
  const { id } = await inThread(() =>
    host.create({ preset: 'classic', rules: CROWDED, ai: ['admiral'] }),
  );
  await expectDealt(id, 1);
  await host.watch(id);
  await host.send({ type: 'resign' });
  expect((await inThread(() => host.send({ type: 'rematch' }))).ok).toBe(true);
  await expectDealt((await host.sees('RematchStarted')).matchId, 1);
  expect([await server.faults(), await host.storedEvents()]).toEqual([[], host.events]);
});

it('deals in a thread at each start of a party, and afresh for every AI', async () => {
  const screen = await party(Array(5).fill('admiral'), 1);
  const before = threads.begun.length;
  for (let round = 0; round < 2; round++) {
    expect((await inThread(() => screen.send({ type: 'start' }))).ok).toBe(true);
    await screen.send({ type: 'backToLobby' });
  }
  const layouts = await expectDealt(screen.matchId, 10);
  expect(threads.begun.length - before).toBe(10);
  // A fleet this crowded has few layouts to be found, so two may be alike by chance.
  expect(new Set(layouts.slice(0, 5).map((layout) => JSON.stringify(layout))).size).toBeGreaterThan(
    1,
  );
});

it('deals in a thread for the AI that takes a removed captain’s seat', async () => {
  const screen = await party([], 2);
  await screen.send({ type: 'start' });
  expect((await inThread(() => screen.send({ type: 'removeCaptain', seat: 1 }))).ok).toBe(true);
  await expectDealt(screen.matchId, 1);
});

it('deals in a thread when the placement clock runs out', async () => {
  const [host, rival] = [await server.guest(), await server.guest()];
  const { id, code } = await host.create({
    preset: 'classic',
    rules: { ...CROWDED, clockSeconds: 30 },
  });
  await rival.join(code);
  for (const captain of [host, rival]) await captain.watch(id);
  await host.sees('ClockStarted');
  await inThread(() => {
    server.clock.advance((host.match.deadline - server.clock.now()) / 1000);
    return host.sees('BattleStarted');
  });
  await expectDealt(id, 2);
});

it('refuses only the player who piles searches up', async () => {
  jest.replaceProperty(CAPACITY, 'openMatchesOfPlayer', 1);
  const [busy, other] = [await server.guest(), await server.guest()];
  const create = async (host) =>
    (await host.create({ preset: 'classic', rules: TOO_CROWDED })).code;
  threads.hold();
  const replies = [create(busy), create(busy), create(busy)];
  expect(await Promise.race(replies)).toBe('too-many-requests');
  const others = create(other);
  threads.letWork();
  expect([await others, ...(await Promise.all(replies)).sort()]).toEqual([
    ...Array(3).fill('too-crowded'),
    'too-many-requests',
  ]);
});
