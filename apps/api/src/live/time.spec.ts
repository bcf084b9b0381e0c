import { until, useHarbour } from '../testing/harbour';

const harbour = useHarbour();
const TIMED = { preset: 'classic', rules: { clockSeconds: 30 } };
const WEEK = 7 * 24 * 3600;

it('starts the placement clock when both duellists are there, and deals when it runs out', async () => {
  const [host, friend] = await Promise.all([harbour.guest(), harbour.guest()]);
  const { id, code } = await host.create(TIMED);
  await host.watch(id);
  await friend.join(code);
  harbour.clock.advance(50);
  await friend.watch(id);
  expect((await host.sees('ClockStarted')).deadline).toBe(harbour.clock.now() + 120_000);
  harbour.clock.advance(120);
  await host.sees('BattleStarted');
});

it('fires for a captain whose clock runs out', async () => {
  const [one, other] = await harbour.battle(TIMED);
  harbour.clock.advance(30);
  expect(await other.sees('ShotFired')).toMatchObject({
    auto: true,
    seat: one.match.viewerFor(one.id),
  });
});

it('charges nobody for the time that the server was down', async () => {
  const [one] = await harbour.battle(TIMED);
  const { turn, version } = one.match;
  await harbour.server.stop();
  harbour.clock.advance(3600);
  await harbour.start();
  await one.watch();
  expect(one.events.slice(version)).toMatchObject([
    { type: 'ClockStarted', deadline: harbour.clock.now() + 30_000 },
  ]);
  expect(one.match.turn).toEqual(turn);
});

it('skips a party captain who has left this match, though their socket is open', async () => {
  const [one, other] = await harbour.battle({ preset: 'party' });
  await one.unwatch();
  harbour.clock.advance(10);
  expect((await other.sees('TurnSkipped')).seat).toBe(one.match.viewerFor(one.id));
});

it('ends a duel abandoned for a week, and leaves a match against the AI alone', async () => {
  const [solo] = await harbour.battle({ preset: 'classic', ai: ['officer'] }, 1);
  const [, other] = await harbour.battle({ preset: 'classic' });
  harbour.clock.advance(WEEK);
  expect((await other.sees('MatchFinished')).winner).toBe(other.match.viewerFor(other.id));
  expect((await solo.request('GET', 'me/matches')).body.open).toHaveLength(1);
});

it('lets the AIs finish a party that nobody watches, across a restart', async () => {
  const [sailor] = await harbour.battle({ preset: 'party', ai: ['officer', 'recruit'] }, 1);
  await sailor.send({ type: 'resign' });
  await harbour.restart();
  harbour.clock.advance(60);
  const finish = await until(async () =>
    (await sailor.storedEvents()).find(({ type }) => type === 'MatchFinished'),
  );
  expect([0, 1]).toContain(finish.winner);
});

it('frees a room code a day after the finish', async () => {
  const host = await harbour.guest();
  const { id, code } = await host.create({ preset: 'classic' });
  await (await host.watch(id)).send({ type: 'resign' });
  expect((await host.join(code)).status).toBe(200);
  harbour.clock.advance(25 * 3600);
  await until(async () => (await host.join(code)).status === 404);
});
