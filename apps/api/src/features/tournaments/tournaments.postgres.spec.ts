import { outcome } from '../../../testing/challenges';
import { useServer } from '../../../testing/test-server';
import { hostTournament } from '../../../testing/tournaments';

const east = useServer();
let west;
beforeEach(async () => (west = await east.twin()));

const guestsOnBoth = (count) =>
  Promise.all(Array.from({ length: count }, (_, at) => (at % 2 ? east : west).guest()));

it('pairs each round once, with players and starts on both servers', async () => {
  const cup = await hostTournament(east, { format: 'swiss', rounds: 3 });
  const guests = await guestsOnBoth(6);
  const sameName = await Promise.all(
    guests.slice(0, 2).map((one) => outcome(cup.join(one, 'Anne'))),
  );
  expect(sameName.sort()).toEqual(['200', '409 name-taken']);
  await Promise.all(guests.map((guest) => cup.join(guest)));
  const callers = await Promise.all(
    guests.map((guest, at) => guest.at(at % 2 ? east : west).connect()),
  );
  for (const { socket } of callers) await socket.emitWithAck('follow', {});

  const starts = [east, west, east, west].map((at) =>
    outcome(cup.act('start', {}, cup.host.at(at))),
  );
  expect(await Promise.all(starts)).toEqual(Array(4).fill('200'));
  for (const caller of callers) {
    const { matchId } = await caller.hears('tournamentMatch');
    expect((await cup.overview(caller)).me.matchId).toBe(matchId);
  }
  const state = await cup.playOut();
  expect(state.pairings.map(({ round }) => round)).toEqual([1, 1, 1, 2, 2, 2, 3, 3, 3]);
  expect(await cup.host.at(west).get(`tournaments/${cup.id}`)).toEqual(state);
  expect(
    await east.sql("SELECT 1 FROM tournament_events WHERE type = 'PairingsMade'"),
  ).toHaveLength(3);
  expect(await east.sql('SELECT id FROM matches')).toHaveLength(9);
  expect(await east.faults()).toEqual([]);
});

it('is carried on by one server when the other, which started it, has gone', async () => {
  const cup = await hostTournament(east, { format: 'knockout', breakSeconds: 5 }, 4);
  await cup.act('start', {}, cup.host.at(west));
  for (const pairing of await cup.live(2)) await cup.play(pairing);
  await west.running.stop();
  east.clock.advance(5);
  expect((await cup.playOut()).winners).toMatchObject([{ playerId: cup.players[0].id }]);
  expect(await east.faults()).toEqual([]);
});
