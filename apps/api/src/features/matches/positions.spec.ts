import {
  historySchema,
  liveMatchesSchema,
  myMatchesSchema,
  positionsSchema,
  recentMatchesSchema,
} from '@battleship/contracts';
import { SYSTEM } from '../../play/commands/contexts';
import { MatchesService } from '../../play/commands/matches.service';
import { MatchCache } from '../../play/log/match-cache';
import { useLog } from '../../../testing/log';
import { until, useServer } from '../../../testing/test-server';

const server = useServer();
useLog();

/** The classic fleet, a ship to a row from the top left corner: lengths 5, 4, 3, 3 and 2. */
const LAYOUT = [0, 1, 2, 3, 4].map((row) => ({ row, col: 0, direction: 'across' }));
const WRECK = { row: 4, col: 0, direction: 'across', length: 2, sunk: true };
const OPEN_ROW = '..........';

const seatOf = (player) => player.match.viewerFor(player.id);
const rowsOf = ({ marks }) => marks.match(/.{10}/g);
const live = async (query = '') =>
  liveMatchesSchema.parse((await server.request('GET', `matches/live${query}`)).body);
const history = async (player) =>
  historySchema.parse(await player.get(`players/${player.id}/matches`)).matches;

async function fire(player, row, col) {
  await until(() => player.isToMove);
  const { version } = player.match;
  expect((await player.send({ ...player.aim(), squares: [{ row, col }] })).ok).toBe(true);
  await until(() => player.match.version > version);
}

/** Its captains, in the order in which they fire. */
async function quickMatch() {
  server.clock.advance(1);
  const players = [await server.guest(), await server.guest()];
  for (const player of players) await (await player.connect()).socket.emitWithAck('seek', {});
  const { matchId } = await players[0].hears('paired');
  for (const player of players) {
    await (await player.watch(matchId)).send({ type: 'place', layout: LAYOUT });
    await player.send({ type: 'ready' });
  }
  await Promise.all(players.map((player) => player.sees('TurnStarted')));
  return players[0].isToMove ? players : players.toReversed();
}

/** The first has sunk the destroyer, and the second has missed and hit. */
async function skirmished() {
  const [first, second] = await quickMatch();
  await fire(first, 4, 0);
  await fire(second, 9, 9);
  await fire(first, 4, 1);
  await fire(second, 0, 2);
  server.clock.advance(1);
  return [first, second];
}

it('shows a live match as an onlooker sees it, even to its captains', async () => {
  const [first, second] = await skirmished();
  const { matches } = await first.get('matches/live');
  expect((await live()).matches).toEqual(matches);
  const { sectors, ...state } = matches[0].position;
  expect(state).toEqual({ phase: 'battle', turn: seatOf(first), winner: null });

  const [own, theirs] = [sectors[seatOf(first)], sectors[seatOf(second)]];
  expect(rowsOf(own)).toEqual(['..x.......', ...Array(8).fill(OPEN_ROW), '.........o']);
  expect(own).toMatchObject({ ships: [], fleet: 5, afloat: 5, latest: { row: 0, col: 2 } });
  expect(rowsOf(theirs)).toEqual(Array(10).fill(OPEN_ROW).with(4, 'xx........'));
  expect(theirs).toMatchObject({ ships: [WRECK], afloat: 4 });
  expect(myMatchesSchema.parse(await first.get('me/matches')).open[0].target).toEqual(theirs);
});

it('gives everybody the same answer for a second, and then the shots since', async () => {
  const [first, second] = await skirmished();
  const before = await live();
  await fire(first, 9, 0);
  expect(await live()).toEqual(before);
  server.clock.advance(1);
  const { turn, sectors } = (await live()).matches[0].position;
  expect([turn, rowsOf(sectors[seatOf(second)])[9]]).toEqual([seatOf(second), 'o.........']);
});

it('keeps telling of the quick matches that are named, and of no other kind', async () => {
  const [winner, loser] = await skirmished();
  const [[older], [newer]] = [await quickMatch(), await quickMatch()];
  const [friend] = await server.duel({ preset: 'classic' });
  await loser.send({ type: 'resign' });

  const keep = [winner, older, newer, friend].map(({ matchId }) => matchId);
  const { matches, kept } = await live(`?limit=1&keep=${keep},unknown`);
  expect(matches.map(({ id }) => id)).toEqual([newer.matchId]);
  expect(kept.map(({ id, position }) => [id, position.phase, position.winner])).toEqual([
    [older.matchId, 'battle', null],
    [winner.matchId, 'finished', seatOf(winner)],
  ]);
  for (const query of ['limit=31', 'limit=0', 'keep=a,,b', `keep=${Array(31).fill('a')}`])
    expect((await server.request('GET', `matches/live?${query}`)).status).toBe(400);
});

it('shows the matches that are asked for by id, with no ship afloat even to their captains', async () => {
  const [first, second] = await skirmished();
  const [friend] = await server.duel({ preset: 'classic' });
  const ids = [friend.matchId, 'unknown', first.matchId, friend.matchId];
  const ask = async () =>
    positionsSchema.parse(await first.get(`matches/positions?ids=${ids}`)).matches;
  const before = await ask();
  expect(before.map(({ id }) => id)).toEqual([friend.matchId, first.matchId]);
  expect(before.flatMap(({ position }) => position.sectors).flatMap(({ ships }) => ships)).toEqual([
    WRECK,
  ]);

  await fire(first, 9, 0);
  expect(await ask()).toEqual(before);
  server.clock.advance(1);
  expect((await ask())[1].position.turn).toBe(seatOf(second));
  for (const query of ['a,,b', Array(31).fill('a')])
    expect((await server.request('GET', `matches/positions?ids=${query}`)).status).toBe(400);
});

it('lists as recent only the quick matches that somebody won', async () => {
  const [, loser] = await skirmished();
  const [[aborts], [friend]] = [await quickMatch(), await server.duel({ preset: 'classic' })];
  await quickMatch();
  for (const player of [loser, aborts, friend]) await player.send({ type: 'resign' });
  const { matches } = recentMatchesSchema.parse(await loser.get('matches/recent'));
  expect(matches.map(({ id }) => id)).toEqual([loser.matchId]);
});

it('shows the survivors in a history, and hides them again when the match is rewound', async () => {
  const [winner, loser] = await skirmished();
  const { version: toVersion } = winner.match;
  await loser.send({ type: 'resign' });
  const [{ position }] = await history(winner);
  expect(position).toMatchObject({ phase: 'finished', winner: seatOf(winner), turn: null });
  expect(position.sectors[seatOf(loser)].ships).toEqual([
    ...[5, 4, 3, 3].map((length, row) => ({ ...LAYOUT[row], length, sunk: false })),
    WRECK,
  ]);
  expect((await winner.get(`players/${winner.id}`)).form).toEqual([
    { matchId: winner.matchId, at: server.clock.now(), result: 'won' },
  ]);

  await server.running.app
    .get(MatchesService)
    .execute(winner.matchId, SYSTEM, { type: 'rewind', toVersion });
  server.clock.advance(1);
  const { sectors } = (await live()).matches[0].position;
  expect(sectors.flatMap(({ ships }) => ships)).toEqual([WRECK]);
  expect(await history(winner)).toEqual([]);
});

it('gives a party’s history every sector', async () => {
  const [screen, phone] = [await server.guest(), await server.guest()];
  const { id, code } = await screen.create({ preset: 'party', ai: ['recruit', 'recruit'] });
  await phone.join(code);
  await (await phone.watch(id)).send({ type: 'start' });
  await phone.deploy();
  await server.running.app.get(MatchesService).execute(id, SYSTEM, { type: 'close' });
  const [{ position }] = await history(phone);
  expect(position.winner).toBeNull();
  expect(position.sectors.map(({ seat, ships, fleet }) => [seat, ships.length - fleet])).toEqual([
    [0, 0],
    [1, 0],
    [2, 0],
  ]);
});

it('reads a history past a damaged log, and without the cache of matches', async () => {
  const anne = await server.account('Anne');
  for (let match = 0; match < 2; match++) {
    server.clock.advance(1);
    await server.battle({ preset: 'classic', ai: ['recruit'] }, [anne]);
    await anne.send({ type: 'resign' });
  }
  await server.unprotectEvents();
  await server.sql(
    `UPDATE events SET data = '{' WHERE match_id = '${anne.matchId}' AND version = 3`,
  );
  await server.restart();

  expect((await history(anne)).map(({ result, position }) => [result, position?.phase])).toEqual([
    ['lost', undefined],
    ['lost', 'finished'],
  ]);
  expect(server.running.app.get(MatchCache).size).toBe(0);
});

it('does not call a duel rated once a rewind has put it back in play', async () => {
  const rated = { preset: 'classic', rated: true, rules: { clockSeconds: 45 } };
  const [anne] = await server.duel(rated, [
    await server.account('Anne'),
    await server.account('Ben'),
  ]);
  const shown = async () => [(await anne.get('me/matches')).open[0].rated, anne.match.movesRatings];
  expect(await shown()).toEqual([true, true]);
  const { version: toVersion } = (await anne.storedEvents()).find(
    ({ type }) => type === 'TurnStarted',
  );
  await server.running.app
    .get(MatchesService)
    .execute(anne.matchId, SYSTEM, { type: 'rewind', toVersion });
  await anne.sees('MatchRewound');
  expect(await shown()).toEqual([false, false]);
});
