import { historySchema, leaderboardSchema, profileSchema } from '@battleship/contracts';
import { SYSTEM } from '../../play/commands/contexts';
import { MatchesService } from '../../play/commands/matches.service';
import { useServer } from '../../../testing/test-server';

const server = useServer();
const RATED = { preset: 'classic', rated: true, rules: { clockSeconds: 45 } };
const profile = async (player) => profileSchema.parse(await player.get(`players/${player.id}`));
const board = async (player, name) =>
  leaderboardSchema.parse(await player.get(`leaderboards/${name}`)).rows;

async function beats(winner, loser, request = RATED) {
  server.clock.advance(1);
  await server.duel(request, [winner, loser]);
  await loser.send({ type: 'resign' });
  return winner.sees('MatchFinished');
}

/** Against an AI that has no chance: it is given the turn only after a miss. */
async function sinksAll(player) {
  server.clock.advance(1);
  await server.battle({ preset: 'classic', rules: { turn: 'hit-again' }, ai: ['officer'] }, [
    player,
  ]);
  const log = await server.running.app.get(MatchesService).inspect(player.matchId, (log) => log);
  for (const square of log.match.captain(1).sector.ships.flatMap(({ squares }) => squares)) {
    await player.send({ ...player.aim(), squares: [square] });
  }
}

it('moves both ratings at a rated finish, and records the change in the log', async () => {
  const [anne, mary] = [await server.account('Anne'), await server.account('Mary')];
  const { ratings } = await beats(anne, mary);
  expect(ratings.map(({ before, change }) => [before, Math.round(change)])).toEqual([
    [1500, 41],
    [1500, -41],
  ]);
  expect(await profile(anne)).toMatchObject({
    rating: 1541,
    provisional: true,
    ratings: [{ rating: 1500 }, { rating: 1541 }],
  });
  expect((await board(anne, 'rating')).map(({ player, rating }) => [player.name, rating])).toEqual([
    ['Anne', 1541],
    ['Mary', 1459],
  ]);
});

it('settles a rating after ten duels against three rivals, and lists it before any other', async () => {
  const [anne, mary, jack, ned] = await Promise.all(
    ['Anne', 'Mary', 'Jack', 'Ned'].map((name) => server.account(name)),
  );
  for (let duel = 0; duel < 5; duel++) await beats(anne, mary);
  for (let duel = 0; duel < 5; duel++) await beats(...(duel < 2 ? [anne, jack] : [jack, anne]));
  expect(await profile(anne)).toMatchObject({
    provisional: true,
    stats: { played: 10, won: 7, streak: -3, bestStreak: 7 },
  });
  await beats(ned, anne);
  const rows = await board(anne, 'rating');
  expect(rows.map(({ provisional }) => provisional)).toEqual([false, true, true, true]);

  for (const player of [anne, mary, jack]) {
    const { matches } = await player.get(`players/${player.id}/matches`);
    const sum = matches.reduce((rating, { ratingChange }) => rating + ratingChange, 1500);
    expect(sum).toBe((await profile(player)).rating);
  }
  expect(await server.faults()).toEqual([]);
});

it('counts an aborted duel nowhere, and not towards the daily limit', async () => {
  const [anne, mary] = [await server.account('Anne'), await server.account('Mary')];
  for (let duel = 0; duel < 6; duel++) {
    await server.battle(RATED, [anne, mary]);
    await mary.send({ type: 'resign' });
  }
  expect(await anne.sees('MatchFinished')).toMatchObject({ winner: null, aborted: true });
  expect(await profile(anne)).toMatchObject({ rating: 1500, stats: { played: 0 } });
  expect((await beats(anne, mary)).ratings).toHaveLength(2);
});

it('rates five duels a day between two accounts, open ones included, and says so beforehand', async () => {
  const [anne, mary, jack] = await Promise.all(
    ['Anne', 'Mary', 'Jack'].map((name) => server.account(name)),
  );
  for (let duel = 0; duel < 4; duel++) await beats(anne, mary);
  await server.battle(RATED, [mary, anne]);
  const { code } = await anne.create(RATED);
  expect(await mary.get(`invitations/${code}`)).toMatchObject({
    rated: false,
    pastDailyLimit: true,
  });
  expect((await jack.get(`invitations/${code}`)).rated).toBe(true);

  expect((await beats(anne, mary)).ratings).toBeUndefined();
  expect((await anne.sees('PlacementStarted')).pastDailyLimit).toBe(true);
  expect((await profile(anne)).stats.won).toBe(5);

  server.clock.advance(24 * 3600);
  for (const player of [anne, mary]) await player.send({ type: 'rematch' });
  await anne.watch((await anne.sees('RematchStarted')).matchId);
  expect(anne.match.isRated).toBe(true);
});

it('starts each of two finishes at once from the other’s result', async () => {
  const [anne, mary] = [await server.account('Anne'), await server.account('Mary')];
  await server.duel(RATED, [anne, mary]);
  const first = anne.matchId;
  await server.duel(RATED, [anne, mary]);
  await Promise.all([mary.send({ type: 'resign' }), mary.send({ type: 'resign', matchId: first })]);
  const { matches } = await anne.get(`players/${anne.id}/matches`);
  expect(new Set(matches.map(({ ratingChange }) => ratingChange)).size).toBe(2);
});

it('moves no rating in an unrated duel, against a guest, or before the battle', async () => {
  const [anne, mary, guest] = [
    await server.account('Anne'),
    await server.account('Mary'),
    await server.guest(),
  ];
  await beats(anne, mary, { preset: 'classic' });
  await beats(anne, guest);
  const { id, code } = await anne.create(RATED);
  await mary.join(code);
  await (await mary.watch(id)).send({ type: 'resign' });
  expect(await profile(anne)).toMatchObject({
    rating: 1500,
    ratings: [],
    stats: { played: 2, won: 2 },
  });
  expect((await profile(guest)).rating).toBeNull();
  expect(await board(anne, 'rating')).toEqual([]);
});

it('counts a rewound match nowhere, however it ends', async () => {
  const [anne, mary] = [await server.account('Anne'), await server.account('Mary')];
  await beats(anne, mary);
  const { version: toVersion } = await anne.sees('TurnStarted');
  await server.running.app
    .get(MatchesService)
    .execute(anne.matchId, SYSTEM, { type: 'rewind', toVersion });
  await mary.send({ type: 'resign' });
  expect(await profile(anne)).toMatchObject({ rating: 1500, ratings: [], stats: { played: 0 } });
  expect(await board(anne, 'rating')).toEqual([]);
});

it('works out accuracy, shots to win and the record against each level', async () => {
  const anne = await server.account('Anne');
  await sinksAll(anne);
  server.clock.advance(1);
  await server.battle({ preset: 'classic', ai: ['admiral'] }, [anne]);
  await anne.send({ type: 'resign' });
  const { stats } = await profile(anne);
  expect(stats).toMatchObject({ played: 2, won: 1, streak: -1, accuracy: 1, meanShotsToWin: 17 });
  expect(stats.againstAi.map(({ won, played }) => `${won}/${played}`)).toEqual([
    '0/0',
    '1/1',
    '0/0',
    '0/1',
  ]);
  // Only unchanged classic is ranked.
  expect([(await board(anne, 'officer')).length, (await board(anne, 'admiral')).length]).toEqual([
    0, 1,
  ]);
});

it('ranks a guest only once they sign up', async () => {
  const [guest] = await server.battle({ preset: 'classic', ai: ['recruit'] }, 1);
  await guest.send({ type: 'resign' });
  expect(await board(guest, 'recruit')).toEqual([]);
  await guest.request('POST', 'accounts', { name: 'Anne', password: 'a fair wind' });
  expect(await board(guest, 'recruit')).toMatchObject([{ player: { name: 'Anne' }, played: 1 }]);
});

it('pages a history, and maps finished fleets for their owner alone', async () => {
  const anne = await server.account('Anne');
  const ids = [];
  for (let match = 0; match < 22; match++) {
    server.clock.advance(1);
    await server.battle({ preset: 'classic', ai: ['recruit'] }, [anne]);
    if (match === 21) continue;
    await anne.send({ type: 'resign' });
    ids.unshift(anne.matchId);
  }
  const page = async (number) =>
    historySchema.parse(await anne.get(`players/${anne.id}/matches?page=${number}`));
  const pages = [await page(1), await page(2), await page(3)];
  expect(pages.map(({ pages, matches }) => [pages, matches.length])).toEqual([
    [2, 20],
    [2, 1],
    [2, 0],
  ]);
  expect(pages.flatMap(({ matches }) => matches.map(({ id }) => id))).toEqual(ids);
  expect((await anne.request('GET', `players/${anne.id}/matches?page=x`)).status).toBe(400);

  const { size, fleets, counts } = await anne.get('me/hiding');
  expect([size, fleets, counts.reduce((sum, count) => sum + count)]).toEqual([10, 21, 21 * 17]);
  expect((await server.request('GET', 'me/hiding')).status).toBe(401);
});
