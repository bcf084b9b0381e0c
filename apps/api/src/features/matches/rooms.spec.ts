import { invitationSchema, myMatchesSchema, roomSchema } from '@battleship/contracts';
import { until, useServer } from '../../../testing/test-server';

const server = useServer({ publicUrl: 'https://ships.example' });

it('shows an invitation without taking the seat, and says when it is gone', async () => {
  const [anne, friend] = [await server.account('Anne'), await server.guest()];
  const { id, code } = await anne.create({ preset: 'russian' });
  const look = async () =>
    invitationSchema.parse(await friend.get(`invitations/%20${code.toLowerCase()}%20`));
  await look();
  expect(await look()).toMatchObject({
    id,
    rules: { contact: 'forbidden', clockSeconds: null },
    captains: [{ player: { name: 'Anne' } }],
    closed: null,
  });
  await friend.join(code);
  expect((await look()).closed.code).toBe('match-full');
});

it('gives the code to captains alone, with the address for links', async () => {
  const [host, stranger] = [await server.guest(), await server.guest()];
  const { id, code } = await host.create({ preset: 'classic' });
  expect(roomSchema.parse(await host.get(`matches/${id}/room`))).toMatchObject({
    code,
    origin: 'https://ships.example',
  });
  expect((await stranger.get(`matches/${id}/room`)).code).toBeNull();
  expect((await server.request('GET', `matches/${id}/room`)).body.code).toBeNull();
});

it('says whose turn it is in each open match, and sends word when that changes', async () => {
  const [one, other] = await server.battle({ preset: 'classic' });
  server.clock.advance(1);
  await other.create({ preset: 'classic' });
  const turns = async (player) =>
    myMatchesSchema
      .parse(await player.get('me/matches'))
      .open.map(({ phase, yourTurn }) => [phase, yourTurn]);
  expect(await turns(one)).toEqual([['battle', true]]);
  expect(await turns(other)).toEqual([
    ['lobby', false],
    ['battle', false],
  ]);

  await (await other.connect()).socket.emitWithAck('follow', {});
  await one.send(one.aim());
  expect(await other.hears('news')).toEqual({ matchId: one.matchId, yourTurn: true });
  expect(await turns(other)).toEqual([
    ['battle', true],
    ['lobby', false],
  ]);
  expect(one.all('news')).toEqual([]);
});

it('tells who is connected to this match', async () => {
  const [one, other] = await server.battle({ preset: 'classic' });
  const connected = (count) => until(() => one.all('presence').at(-1).connected.length === count);
  await connected(2);
  await other.unwatch();
  await connected(1);
  expect(one.all('presence').at(-1).connected).toEqual([one.match.viewerFor(one.id)]);
  await other.watch();
  await connected(2);
});

it('passes on a captain’s fixed signals, at a measured pace, and logs none', async () => {
  const [one, other] = await server.battle({ preset: 'classic' });
  const onlooker = await (await server.guest()).watch(one.matchId);
  const signal = (player, signal) =>
    player.socket.emitWithAck('signal', { matchId: one.matchId, signal });
  expect(await signal(one, 'good-shot')).toEqual({ ok: true });
  expect(await other.hears('signal')).toMatchObject({
    seat: one.match.viewerFor(one.id),
    signal: 'good-shot',
  });
  expect((await signal(one, 'oops')).code).toBe('too-many-requests');
  expect((await signal(other, 'You stink')).code).toBe('invalid-input');
  expect((await signal(onlooker, 'oops')).code).toBe('not-a-captain');
  expect((await one.storedEvents()).at(-1).type).toBe('TurnStarted');
});
