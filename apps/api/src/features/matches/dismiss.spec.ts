import { myMatchesSchema } from '@battleship/contracts';
import { useServer } from '../../../testing/test-server';

const server = useServer();
const AGAINST_AI = { preset: 'classic', ai: ['recruit'] };
const dismiss = (player, id) => player.request('POST', `matches/${id}/dismiss`);
const open = async (player) =>
  myMatchesSchema
    .parse(await player.get('me/matches'))
    .open.map(({ phase, dismissible }) => [phase, dismissible]);

it.each([
  ['placement', AGAINST_AI],
  ['lobby', { preset: 'classic' }],
])(
  'drops a match in %s that has nobody else, however often it is asked',
  async (phase, request) => {
    const anne = await server.account('Anne');
    const { id } = await anne.create(request);
    expect(await open(anne)).toEqual([[phase, true]]);
    const replies = await Promise.all([dismiss(anne, id), dismiss(anne, id)]);
    replies.push(await dismiss(anne, id));
    expect(replies.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(await anne.get('me/matches')).toMatchObject({ open: [], stats: { played: 0 } });
    expect((await anne.get(`players/${anne.id}/matches`)).matches).toEqual([]);
    expect(await server.faults()).toEqual([]);
  },
);

it('resigns no battle, and says so even once that is over', async () => {
  const [anne] = await server.battle(AGAINST_AI, 1);
  expect((await dismiss(anne, anne.matchId)).body.code).toBe('moved-on');
  expect(await open(anne)).toEqual([['battle', false]]);
  expect((await anne.send({ type: 'resign' })).ok).toBe(true);
  expect((await dismiss(anne, anne.matchId)).body.code).toBe('moved-on');
  expect(await server.faults()).toEqual([]);
});

it('leaves neither a friend who has come nor a party, and is not for strangers', async () => {
  const [host, friend, stranger] = await Promise.all([0, 1, 2].map(() => server.guest()));
  const duel = await host.create({ preset: 'classic' });
  expect((await dismiss(stranger, duel.id)).body.code).toBe('not-a-captain');
  await friend.join(duel.code);
  expect((await dismiss(host, duel.id)).body.code).toBe('moved-on');
  expect(await open(host)).toEqual([['placement', false]]);

  const party = await host.create({ preset: 'party' });
  await stranger.join(party.code);
  expect((await dismiss(stranger, party.id)).body.code).toBe('moved-on');
  expect(await open(stranger)).toEqual([['lobby', false]]);
  expect((await dismiss(host, 'nothing')).status).toBe(404);
});

it('lets either the friend in or the host out, when they ask at once', async () => {
  for (let round = 0; round < 6; round++) {
    const [host, friend] = [await server.guest(), await server.guest()];
    const { id, code } = await host.create({ preset: 'classic' });
    const asks = [() => dismiss(host, id), () => friend.join(code)];
    const replies = await Promise.all((round % 2 ? asks : asks.toReversed()).map((ask) => ask()));
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(1);
    expect(await open(host)).toEqual(await open(friend));
  }
});
