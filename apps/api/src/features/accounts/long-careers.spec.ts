import { MATCHES_IN_A_STEP } from '../../ground/tasks/in-steps';
import { PASSWORD, until, useServer } from '../../../testing/test-server';

// Before the server's own, which closes it.
afterEach(async () => expect(await server.faults()).toEqual([]));
const server = useServer();
const LONG = MATCHES_IN_A_STEP + 20;

const merge = (guest) =>
  guest.request('POST', 'sessions', { name: 'Anne', password: PASSWORD, bringMatches: true });
const untilNoTaskIsDue = () =>
  until(async () => (await server.sql("SELECT 1 FROM tasks WHERE kind <> 'tick'")).length === 0);

/** Defeats by the AI, which count. */
async function lose(player, count) {
  const [{ events }] = await server.battle({ preset: 'skirmish', ai: ['recruit'] }, [player]);
  const { layout } = events.find((event) => event.layout);
  const ids = [player.matchId];
  await player.send({ type: 'resign' });
  while (ids.length < count) {
    const { id: matchId } = await player.create({ preset: 'skirmish', ai: ['recruit'] });
    for (const command of [{ type: 'place', layout }, { type: 'ready' }, { type: 'resign' }])
      await player.send({ ...command, matchId });
    ids.push(matchId);
  }
  return ids;
}

it('merges a long career at once, and tells its logs in steps, across a restart', async () => {
  const [anne, guest] = [await server.account('Anne'), await server.guest()];
  const ids = await lose(guest, LONG);
  await server.battle({ preset: 'classic', ai: ['recruit'] }, [guest]);
  await merge(guest);
  expect((await anne.get('me/matches')).stats.played).toBe(LONG);
  expect((await anne.watch(guest.matchId)).isToMove).toBe(true);
  await server.restart();
  await untilNoTaskIsDue();
  const changes = await server.sql("SELECT match_id FROM events WHERE type = 'SeatChanged'");
  expect(changes.map(({ match_id }) => match_id).sort()).toEqual([...ids, guest.matchId].sort());
});

it('voids a long career by itself, across a restart, and restoring overtakes that', async () => {
  const [admin, anne] = [await server.staff('Admin'), await server.account('Anne')];
  await lose(anne, LONG);
  const played = async () => (await anne.get('me/matches')).stats.played;
  expect((await admin.act(`players/${anne.id}/void`)).body).toEqual({
    matches: LONG,
    underWay: true,
  });
  await admin.act(`players/${anne.id}/unvoid`);
  await untilNoTaskIsDue();
  expect(await played()).toBe(LONG);

  await admin.act(`players/${anne.id}/void`);
  await server.restart();
  await untilNoTaskIsDue();
  expect(await played()).toBe(0);
});

it('leaves no seat with a guest who joins and opens matches as they merge', async () => {
  const [anne, guest, host] = [
    await server.account('Anne'),
    await server.guest(),
    await server.guest(),
  ];
  const lobbies = [];
  while (lobbies.length < 20) lobbies.push(await host.create({ preset: 'classic' }));
  const merged = merge(guest);
  let seats = 0;
  for (const { code } of lobbies) {
    const replies = await Promise.all([
      guest.join(code),
      guest.request('POST', 'matches', { preset: 'classic' }),
    ]);
    seats += replies.filter(({ status }) => status < 300).length;
  }
  await merged;
  const { open } = await anne.get('me/matches');
  expect(open).toHaveLength(seats);
  await anne.connect();
  for (const { id } of open)
    expect((await anne.send({ type: 'resign', matchId: id })).ok).toBe(true);
});

it('refuses a seat to a request that was let in just before its guest merged', async () => {
  const [guest, host] = [await server.guest(), await server.guest()];
  const { code } = await host.create({ preset: 'classic' });
  await server.sql(`UPDATE players SET merged_into = '${host.id}' WHERE id = '${guest.id}'`);
  expect((await guest.join(code)).body.code).toBe('not-signed-in');
});

it('gives the account the screen of a guest’s party', async () => {
  const [anne, guest] = [await server.account('Anne'), await server.guest()];
  const { id, code } = await guest.create({ preset: 'party' });
  await merge(guest);
  expect((await (await anne.watch(id)).send({ type: 'lock', locked: true })).ok).toBe(true);
  expect((await anne.get(`matches/${id}/room`)).code).toBe(code);
});
