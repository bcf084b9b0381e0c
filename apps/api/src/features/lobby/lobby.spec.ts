import { challenge, dismiss } from '../../../testing/challenges';
import { useServer } from '../../../testing/test-server';

const server = useServer();
const look = async () => (await server.request('GET', 'lobby')).body;

it('tells anybody who is online and searching, and which bots take challenges', async () => {
  const nobody = { online: 0, searching: { classic: 0, sprint: 0 }, challenges: [], bots: [] };
  expect(await look()).toEqual(nobody);
  const [anne, guest] = [await server.account('Anne'), await server.guest()];
  const [kraken] = [await server.bot(anne, 'Kraken'), await server.bot(anne, 'Squid')];
  for (const player of [anne, anne.at(server), guest, kraken]) await player.connect();
  await guest.socket.emitWithAck('seek', { queue: 'sprint' });
  server.clock.advance(1);
  expect(await look()).toEqual({
    online: 2,
    searching: { classic: 0, sprint: 1 },
    challenges: [],
    bots: [
      { id: kraken.id, name: 'Kraken', guest: false, bot: true, rating: 1500, provisional: true },
    ],
  });
});

it('lists a challenge that is open to all from the moment that it is posted until it ends', async () => {
  const [guest, ben] = [await server.guest(), await server.account('Ben')];
  await look();
  await challenge(guest, ben);
  const id = await challenge(guest, null, { preset: 'sprint' });
  expect((await look()).challenges).toMatchObject([
    { id, from: { id: guest.id, rating: null }, to: null, terms: { rules: { clockSeconds: 10 } } },
  ]);
  await dismiss(guest, id);
  expect((await look()).challenges).toEqual([]);
});

it('lists the newest fifty, oldest first', async () => {
  const ids = [];
  while (ids.length < 55) {
    const guest = await server.guest();
    for (let sent = 0; sent < 5; sent++) {
      server.clock.advance(0.125);
      ids.push(await challenge(guest, null));
    }
  }
  expect((await look()).challenges.map(({ id }) => id)).toEqual(ids.slice(5));
});

it('lists live challenges before slow ones, however many and however old those are', async () => {
  const slow = { preset: 'salvo', rules: { daysPerTurn: 3 } };
  const ids = [await challenge(await server.guest(), null, slow)];
  server.clock.advance(0.125);
  const live = await challenge(await server.guest(), null);
  while (ids.length < 51) {
    const guest = await server.guest();
    for (let sent = 0; sent < 5; sent++) {
      server.clock.advance(0.125);
      ids.push(await challenge(guest, null, slow));
    }
  }
  expect((await look()).challenges.map(({ id }) => id)).toEqual([live, ...ids.slice(1)]);
});

it('reads challenges once for all who ask within a second', async () => {
  await challenge(await server.guest(), null);
  const find = jest.spyOn(server.database.read, 'find');
  await look();
  const reads = find.mock.calls.length;
  await Promise.all(Array.from({ length: 50 }, look));
  expect([reads > 0, find.mock.calls.length]).toEqual([true, reads]);
});
