import { giveUp, miss, openHunt, sink, TODAY } from '../../../testing/hunts';
import { PASSWORD, until, useServer } from '../../../testing/test-server';

const east = useServer();
let west;
beforeEach(async () => (west = await east.twin()));

it('makes one secret, one fleet and one hunt each, of first requests that meet on two servers', async () => {
  const [anne, ben] = [await east.guest(), await west.guest()];
  const askers = [anne, anne.at(west), anne, anne.at(west), ben, ben.at(east)];
  const replies = await Promise.all(
    askers.map((one) => one.request('POST', 'daily', { date: TODAY })),
  );
  const [hers, , , , his] = replies.map(({ body }) => body.id);
  expect(replies.map(({ body }) => body.id)).toEqual([hers, hers, hers, hers, his, his]);
  expect(await east.sql('SELECT id FROM matches')).toHaveLength(2);

  await sink(east, await anne.watch(hers));
  await giveUp(ben);
  const [sunk, shown] = [await anne.sees('MatchFinished'), await ben.sees('MatchFinished')];
  expect(shown.layouts).toEqual(sunk.layouts);
  expect(await anne.at(west).get(`daily/${TODAY}`)).toEqual(await anne.get(`daily/${TODAY}`));
  expect(await east.faults()).toEqual([]);
});

it('closes just one of two hunts after a merge, though its player watches on the other server', async () => {
  const [anne, guest] = [await west.account('Anne'), await east.guest()];
  const [, kept] = [await openHunt(anne), await openHunt(guest)];
  await miss(east, guest);
  await guest.request('POST', 'sessions', { name: 'Anne', password: PASSWORD, bringMatches: true });
  east.clock.advance(1);
  expect(await anne.sees('MatchFinished')).toMatchObject({ closed: true, layouts: [null, null] });
  await until(async () => (await east.sql('SELECT kind FROM tasks')).length === 0);
  expect(await openHunt(anne)).toBe(kept);
  expect([anne.match.outcome, await east.faults()]).toEqual([null, []]);
});
