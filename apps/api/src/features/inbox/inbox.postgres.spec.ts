import { following, inboxOf, wonWhileAway } from '../../../testing/inbox';
import { until, useServer } from '../../../testing/test-server';
import { Peers } from '../../ground/peers/peers';

const east = useServer();
let west, anne, ben;
beforeEach(async () => {
  west = await east.twin();
  [anne, ben] = [await east.guest(), await east.guest()];
});

const peersOf = (server) => server.running.app.get(Peers);

it.each([
  ['by a note', false],
  ['by the heartbeat when every note is lost', true],
])('reaches a device on another server %s, and so does seeing it', async (_, areLost) => {
  if (areLost)
    for (const server of [east, west]) jest.spyOn(peersOf(server), 'tell').mockReturnValue();
  const [desk, phone] = [await following(anne, east), await following(anne, west)];
  await wonWhileAway(east, anne, ben);
  await phone.hears('inbox');
  const items = await inboxOf(phone);
  expect([items.length, await inboxOf(desk)]).toEqual([1, items]);
  await phone.request('POST', 'me/inbox/seen', { ids: [items[0].id] });
  await until(() => desk.all('inbox').length === 2);
  expect([await inboxOf(desk), phone.all('inbox').length]).toMatchObject([[{ seen: true }], 2]);
});

it('tells no result to one who has the match open on a server that nobody else uses', async () => {
  await east.duel({ preset: 'classic' }, [anne, ben]);
  const { matchId } = anne;
  for (const player of [anne, ben]) await player.unwatch();
  const roaming = await anne.at(west).watch(matchId);
  await until(async () => (await peersOf(east).attendanceOf([matchId])).has(matchId));
  await ben.send({ type: 'resign' });
  await roaming.sees('MatchFinished');
  expect(await inboxOf(anne)).toEqual([]);
});
