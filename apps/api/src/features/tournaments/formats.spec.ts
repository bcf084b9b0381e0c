import { useServer } from '../../../testing/test-server';
import { hostTournament } from '../../../testing/tournaments';

// Before the server's own, which closes it.
afterEach(async () => expect(await server.faults()).toEqual([]));
const server = useServer();

const meetingsIn = ({ pairings }) =>
  pairings.filter(({ matchId }) => matchId).map(({ playerIds }) => playerIds.toSorted().join());
/** As rank and points, in the order of joining. */
const placesOf = ({ players }, { standings }) =>
  players
    .map(({ id }) => standings.find(({ playerId }) => playerId === id))
    .map(({ rank, points }) => [rank, points]);

it('plays a Swiss of five: a bye a round, nobody twice, and matches that can be replayed', async () => {
  const cup = await hostTournament(server, { format: 'swiss', rounds: 3 }, 5);
  expect((await cup.state()).phase).toBe('lobby');
  expect((await cup.act('start')).body).toEqual({});
  expect((await cup.state()).pairings).toHaveLength(3);
  const state = await cup.playOut();

  expect(state.phase).toBe('finished');
  const byes = state.pairings.filter((pairing) => !('matchId' in pairing));
  expect(byes.map(({ round }) => round)).toEqual([1, 2, 3]);
  expect(new Set(byes.map(({ playerIds }) => playerIds.join())).size).toBe(3);
  expect(new Set(meetingsIn(state)).size).toBe(6);
  for (const { playerId, points } of state.standings)
    expect(points).toBe(state.pairings.filter(({ winnerId }) => winnerId === playerId).length);
  expect(placesOf(cup, state)[0]).toEqual([1, 3]);
  expect(state.winners.map(({ playerId }) => playerId)).toEqual([cup.players[0].id]);

  const { id, round, matchId, playerIds } = state.pairings.find((pairing) => pairing.matchId);
  const { events } = (await server.request('GET', `matches/${matchId}/events`)).body;
  expect(events[0].tournament).toEqual({ id: cup.id, pairingId: id, round });
  expect(events.flatMap(({ playerId }) => playerId ?? [])).toEqual(playerIds);
  expect(events.find(({ type }) => type === 'TurnStarted').seat).toBe(0);
});

it('plays a round-robin, in which everybody meets everybody', async () => {
  const cup = await hostTournament(server, { format: 'round-robin' }, 4);
  const state = await (await cup.start()).playOut();
  expect(meetingsIn(state)).toHaveLength(6);
  expect(new Set(meetingsIn(state)).size).toBe(6);
  expect(placesOf(cup, state)).toEqual([
    [1, 3],
    [2, 2],
    [3, 1],
    [4, 0],
  ]);
});

it('plays a knockout by rating, in bests of three, with byes and a third place', async () => {
  const star = await server.account('Star');
  await server.sql("INSERT INTO standings VALUES ($1, 'sprint', 1, 1, 1700, 100, true)", [star.id]);
  const settings = { format: 'knockout', bestOf: 3, thirdPlace: true };
  const cup = await hostTournament(server, settings, 4);
  await cup.join(star);
  await server.sql('DELETE FROM standings');
  await cup.start();
  const [first] = (await cup.overview()).bracket.rounds;
  expect(first.ties.map(({ players }) => players.map((player) => player?.seed))).toEqual([
    [1, undefined],
    [4, 5],
    [2, undefined],
    [3, undefined],
  ]);
  expect(first.ties[0].players[0]).toMatchObject({ playerId: star.id, name: 'Star' });

  const state = await cup.playOut();
  expect(meetingsIn(state)).toHaveLength(10);
  expect(placesOf(cup, state).map(([rank]) => rank)).toEqual([1, 3, 2, 5, 4]);
  const { bracket, podium } = await cup.overview();
  expect(bracket.rounds[2].ties).toMatchObject([
    { winnerId: cup.players[0].id, matchIds: [expect.any(String), expect.any(String)] },
    { winnerId: cup.players[1].id, isThirdPlace: true },
  ]);
  expect(podium.map(({ playerId }) => playerId)).toEqual([0, 2, 1].map((at) => cup.players[at].id));
});

it('runs an arena for its minutes, with a streak, a pause, a latecomer and an unscored match', async () => {
  const cup = await hostTournament(server, { format: 'arena', minutes: 1 }, 2);
  const [anne, ben] = cup.players;
  await cup.start();
  for (let game = 0; game < 2; game++) await cup.play((await cup.live())[0]);
  const [third] = await cup.live();
  await cup.act('pause', { paused: true }, ben);
  await cup.play(third);
  expect(await cup.standingOf(anne)).toMatchObject({ points: 8, streak: 3, isPlaying: false });

  const cleo = await server.guest();
  await cup.join(cleo, 'Cléo');
  const [last] = await cup.live();
  expect(last.playerIds.toSorted()).toEqual([anne.id, cleo.id].toSorted());
  server.clock.advance(50);
  await cup.begin(last);
  expect(await cup.overview()).toMatchObject({
    phase: 'running',
    endsAt: server.clock.now() + 10_000,
  });
  server.clock.advance(10);
  await cup.finished();
  expect((await cleo.send({ type: 'resign' })).ok).toBe(true);
  await cup.act('end');
  expect(await cup.settled(last)).toMatchObject({ result: 'unscored', winnerId: null });
  expect(await cup.standingOf(anne)).toMatchObject({ rank: 1, points: 8 });
});
