import { until, useServer } from '../../../testing/test-server';

const server = useServer();
const TIMED = { preset: 'classic', rules: { clockSeconds: 30 } };
const WEEK = 7 * 24 * 3600;

it('starts the placement clock when both duellists are there, and deals when it runs out', async () => {
  const [host, friend] = await Promise.all([server.guest(), server.guest()]);
  const { id, code } = await host.create(TIMED);
  await host.watch(id);
  await friend.join(code);
  server.clock.advance(50);
  await friend.watch(id);
  expect((await host.sees('ClockStarted')).deadline).toBe(server.clock.now() + 120_000);
  server.clock.advance(120);
  await host.sees('BattleStarted');
});

it('fires for a captain whose clock runs out', async () => {
  const [one, other] = await server.battle(TIMED);
  server.clock.advance(30);
  expect(await other.sees('ShotFired')).toMatchObject({
    auto: true,
    seat: one.match.viewerFor(one.id),
  });
});

it('charges nobody for the time that the server was down', async () => {
  const [one] = await server.battle(TIMED);
  const { turn, version } = one.match;
  await server.running.stop();
  server.clock.advance(3600);
  await server.start();
  await one.watch();
  expect(one.events.slice(version)).toMatchObject([
    { type: 'ClockStarted', deadline: server.clock.now() + 30_000 },
  ]);
  expect(one.match.turn).toEqual(turn);
});

it.each([
  ['a turn', (people) => server.battle(TIMED, people), 30],
  ['a party’s turn', (people) => server.battle({ preset: 'party' }, people), 30],
])('gives %s its time again after the process has been frozen', async (_, open, seconds) => {
  const [one] = await open(2);
  const { version } = one.match;
  server.clock.freeze(600);
  await until(() => one.match.deadline === server.clock.now() + seconds * 1000);
  expect((await one.send(one.aim())).ok).toBe(true);
  expect(one.events.slice(version).filter(({ auto }) => auto)).toEqual([]);
});

it('does not count the days when it was down towards abandonment', async () => {
  const [one, other] = await server.duel({ preset: 'classic' });
  const isOver = async () => (await one.get('me/matches')).open.length === 0;
  const afterDays = async (days) => {
    server.clock.advance(days * 24 * 3600);
    const due = `SELECT 1 FROM tasks WHERE due_at <= ${server.clock.now()}`;
    const pulse = `SELECT 1 FROM pulse WHERE at = ${server.clock.now()}`;
    await until(async () => (await server.sql(pulse)).length > (await server.sql(due)).length);
  };
  await afterDays(3);
  await server.running.stop();
  server.clock.advance(8 * 24 * 3600);
  await server.start();
  await afterDays(1);
  server.clock.freeze(8 * 24 * 3600);
  await afterDays(0);
  await afterDays(2.9);
  expect(await isOver()).toBe(false);
  await afterDays(0.1);
  expect((await one.storedEvents()).at(-1).winner).toBe(other.match.viewerFor(other.id));
});

it('lets an offer of a rematch lapse with nobody there, across a restart', async () => {
  const [one, other] = await server.battle(TIMED);
  for (const type of ['resign', 'rematch']) await one.send({ type });
  await server.restart();
  server.clock.advance(60);
  await until(async () => (await one.storedEvents()).at(-1).lapsed);
  await (await other.watch()).send({ type: 'rematch' });
  expect((await other.storedEvents()).at(-1).type).toBe('RematchOffered');
});

it('aborts a rematch that whoever offered it never opens', async () => {
  const [one, other] = await server.battle(TIMED);
  for (const type of ['resign', 'rematch']) await one.send({ type });
  await other.send({ type: 'rematch' });
  await other.watch((await other.sees('RematchStarted')).matchId);
  server.clock.advance(60);
  expect(await other.sees('MatchFinished')).toMatchObject({
    aborted: true,
    leavers: [other.match.viewerFor(one.id)],
  });
});

it('skips a party captain who has left this match, though their socket is open', async () => {
  const [one, other] = await server.battle({ preset: 'party' });
  await one.unwatch();
  server.clock.advance(10);
  expect((await other.sees('TurnSkipped')).seat).toBe(one.match.viewerFor(one.id));
});

it('ends a duel abandoned for a week, and leaves a match against the AI alone', async () => {
  const [solo] = await server.battle({ preset: 'classic', ai: ['officer'] }, 1);
  const [, other] = await server.duel({ preset: 'classic' });
  server.clock.advance(WEEK);
  expect((await other.sees('MatchFinished')).winner).toBe(other.match.viewerFor(other.id));
  expect((await solo.request('GET', 'me/matches')).body.open).toHaveLength(1);
});

it('lets the AIs finish a party that nobody watches, across a restart', async () => {
  const [player] = await server.battle({ preset: 'party', ai: ['officer', 'recruit'] }, 1);
  await player.send({ type: 'resign' });
  await server.restart();
  server.clock.advance(60);
  const finish = await until(async () =>
    (await player.storedEvents()).find(({ type }) => type === 'MatchFinished'),
  );
  expect([0, 1]).toContain(finish.winner);
});

it.each(['a rematch', 'a rewind'])(
  'keeps the room code of a finish that %s follows',
  async (what) => {
    const [one, other] = await server.duel({ preset: 'classic' });
    const host = await server.guest();
    const ended = await host.create({ preset: 'classic' });
    const [{ code }, toVersion] = [await one.get(`matches/${one.matchId}/room`), one.match.version];
    await one.send({ type: 'resign' });
    await (await host.watch(ended.id)).send({ type: 'resign' });
    if (what === 'a rematch')
      for (const player of [one, other]) await player.send({ type: 'rematch' });
    else
      await (
        await server.staff('Admiral Grace')
      ).act(`matches/${one.matchId}/rewind`, { toVersion });
    server.clock.advance(25 * 3600);
    await until(async () => (await host.join(ended.code)).status === 404);
    expect((await one.join(code)).status).toBe(200);
  },
);

it('frees a room code a day after the finish', async () => {
  const host = await server.guest();
  const { id, code } = await host.create({ preset: 'classic' });
  await (await host.watch(id)).send({ type: 'resign' });
  expect((await host.join(code)).status).toBe(200);
  server.clock.advance(25 * 3600);
  await until(async () => (await host.join(code)).status === 404);
});
