import { addDays, isOverAt } from '@battleship/engine';
import {
  dealDays,
  giveUp,
  hunt,
  openHunt,
  sink,
  TODAY,
  YESTERDAY,
} from '../../../../testing/hunts';
import { PASSWORD, useServer } from '../../../../testing/test-server';
import { verify } from '../../../roof/operations/verify';

const server = useServer();
beforeEach(() => dealDays(server));
const resultOf = async (player, date = TODAY) => (await player.get(`daily/${date}`)).result;
const goTo = (time) => server.clock.advance((time - server.clock.now()) / 1000);
const bars = (counts) =>
  Object.entries(counts).map(([shots, count]) => ({ shots: Number(shots), count }));

it('ranks the people who sank the fleet on time, for those whose own hunt has ended', async () => {
  const [anne, ben, cleo, late, quitter] = await Promise.all(
    [1, 2, 3, 4, 5].map(() => server.guest()),
  );
  const matchId = await hunt(server, anne, TODAY, 18);
  const [{ admiral_shots: admiralShots }] = await server.sql(
    'SELECT * FROM hunt_fleets WHERE date = $1',
    [TODAY],
  );
  expect(await anne.get(`daily/${TODAY}`)).toEqual({
    date: TODAY,
    hunters: 1,
    mine: { matchId, state: 'sunk', shots: 18, isOnTime: true },
    result: {
      admiralShots,
      histogram: bars({ 18: 1 }),
      isInHistogram: true,
      rank: 1,
      betterThanPercent: null,
      followed: [],
    },
  });
  await Promise.all([hunt(server, ben, TODAY, 18), giveUp(quitter), openHunt(late)]);
  goTo(isOverAt(TODAY) - 1000);
  await hunt(server, cleo, TODAY, 20);
  const stranger = (await server.request('GET', `daily/${TODAY}`)).body;
  expect(stranger).toEqual({ date: TODAY, hunters: 3, mine: null, result: null });
  expect(await resultOf(late)).toBeNull();

  goTo(isOverAt(TODAY));
  await sink(server, late);
  const histogram = bars({ 18: 2, 20: 1 });
  expect(await Promise.all([anne, cleo, late, quitter].map((one) => resultOf(one)))).toMatchObject([
    { histogram, isInHistogram: true, rank: 1, betterThanPercent: 50 },
    { histogram, isInHistogram: true, rank: 3, betterThanPercent: 0 },
    { histogram, isInHistogram: false, rank: 1, betterThanPercent: 100 },
    { histogram, isInHistogram: false, rank: null, betterThanPercent: null, admiralShots },
  ]);
});

it('leaves out bots, the hidden, the banned and the erased, and whoever blocks a follower', async () => {
  const admin = await server.staff('Admin');
  const players = await Promise.all(
    ['Anne', 'Ben', 'Cleo', 'Dora', 'Ezra', 'Finn', 'Gus'].map((name) => server.account(name)),
  );
  const [anne, ben, blocker, hidden, banned, owner, erased] = players;
  const [bot, token] = [await server.bot(owner, 'Tin Man'), await owner.bot()];
  for (const { id } of [...players.slice(1), bot]) await anne.request('PUT', `me/follows/${id}`);
  const [matchId] = await Promise.all([
    hunt(server, ben, TODAY, 18),
    ...[anne, blocker, hidden, banned, erased, bot, token].map((one) => hunt(server, one)),
  ]);
  await blocker.request('PUT', `me/blocks/${anne.id}`);
  await admin.act(`players/${hidden.id}/hide`, { hidden: true });
  await admin.act(`players/${banned.id}/ban`, { until: server.clock.now() + 60_000 });
  await erased.request('DELETE', 'me', { password: PASSWORD });

  expect(await resultOf(anne)).toMatchObject({
    histogram: bars({ 17: 2, 18: 1 }),
    followed: [
      { name: 'Tin Man', bot: true, shots: 17 },
      { id: ben.id, name: 'Ben', guest: false, shots: 18, matchId },
    ],
  });
  server.clock.advance(60);
  expect((await resultOf(anne)).histogram).toEqual(bars({ 17: 3, 18: 1 }));

  // A person and their tokens have one hunt between them.
  expect(await openHunt(owner)).toBe(token.matchId);
  expect(await owner.get('me/daily')).toMatchObject({ streak: 0, days: [{ state: 'sunk' }] });
  expect((await bot.get('me/daily')).streak).toBe(1);
  const refused = await (await anne.bot()).request('POST', 'daily', { date: TODAY });
  expect(refused.body.code).toBe('not-a-bot-seat');
  expect(await server.faults()).toEqual([]);
});

it('keeps a streak over days, which the archive, giving up and a void do not extend', async () => {
  const [anne, admin] = [await server.account('Anne'), await server.staff('Admin')];
  const on = (day) => addDays(TODAY, day);
  const calendar = (day, month = '2027-01') => anne.get(`me/daily?today=${on(day)}&month=${month}`);
  const streakOn = async (day) => (await calendar(day)).streak;
  await hunt(server, anne, on(-2));
  await hunt(server, anne, YESTERDAY, 19);
  const matchId = await hunt(server, anne, TODAY, 18);
  expect([await streakOn(0), await streakOn(1), await streakOn(2)]).toEqual([2, 2, 0]);

  await admin.act(`matches/${matchId}/void`);
  expect(await anne.get(`daily/${TODAY}`)).toMatchObject({
    hunters: 0,
    mine: { matchId, state: 'void' },
    result: { rank: null },
  });
  expect([await streakOn(0), await streakOn(1)]).toEqual([1, 0]);
  expect(await openHunt(anne)).toBe(matchId);
  await admin.act(`matches/${matchId}/unvoid`);
  expect((await admin.act(`players/${anne.id}/void`)).body).toEqual({ matches: 3 });
  expect(await calendar(0)).toMatchObject({ streak: 0, played: 0, bestShots: null });
  await admin.act(`players/${anne.id}/unvoid`);

  server.clock.advance(2 * 24 * 60 * 60);
  await giveUp(anne, on(1));
  await hunt(server, anne, on(2), 20);
  await openHunt(anne, '2026-12-31');
  expect(await calendar(2)).toMatchObject({
    streak: 1,
    bestStreak: 2,
    played: 4,
    bestShots: 18,
    days: [
      { date: on(-2), state: 'sunk', shots: 17, isOnTime: false },
      { date: on(-1), state: 'sunk', shots: 19, isOnTime: true },
      { date: on(0), state: 'sunk', shots: 18, isOnTime: true, matchId },
      { date: on(1), state: 'given-up', shots: 0, isOnTime: false },
      { date: on(2), state: 'sunk', shots: 20, isOnTime: true },
    ],
  });
  expect((await calendar(2, '2026-12')).days).toMatchObject([{ state: 'hunting' }]);
  expect(await server.faults()).toEqual([]);
});

it('has `verify` find rows that are lost, wrong or stray, and rebuild them', async () => {
  const [anne, ben] = [await server.guest(), await server.guest()];
  const ids = [await hunt(server, anne), await giveUp(anne, YESTERDAY), await giveUp(ben)];
  const rows = () => server.sql('SELECT * FROM hunts ORDER BY match_id');
  const before = await rows();
  await server.sql('DELETE FROM hunts WHERE match_id = $1', [ids[0]]);
  await server.sql('UPDATE hunts SET shots = 1 WHERE match_id = $1', [ids[1]]);
  await server.sql('UPDATE hunts SET counts = false WHERE match_id = $1', [ids[2]]);
  await server.sql(
    `INSERT INTO hunts VALUES ('stray', 'nobody', '${TODAY}', false, NULL, NULL, 0, false, false, false)`,
  );
  expect(await server.faults()).toHaveLength(4);
  expect((await verify(server.database, { repair: true })).faults).toEqual([]);
  expect(await rows()).toEqual(before);
});
