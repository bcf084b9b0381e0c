import { useHarbour } from '../testing/harbour';

const harbour = useHarbour();

async function finished() {
  const [sailor] = await harbour.duel({ preset: 'classic' });
  await sailor.send({ type: 'resign' });
  const branch = (more = {}, by = sailor) =>
    by.request('POST', `matches/${sailor.matchId}/branch`, {
      move: 1,
      seat: 0,
      level: 'recruit',
      ...more,
    });
  return { sailor, branch };
}

it('opens one match for a request that is sent again, and one for each player', async () => {
  const [anne, mary] = [await harbour.guest(), await harbour.guest()];
  const request = { preset: 'classic', commandId: 'sent-twice' };
  const [first, second] = await Promise.all([anne.create(request), anne.create(request)]);
  await harbour.restart();
  expect([second, await anne.create(request)]).toEqual([first, first]);
  expect((await anne.get('me/matches')).open).toHaveLength(1);
  expect((await mary.create(request)).id).not.toBe(first.id);
});

it('opens one branch for a request that is sent again', async () => {
  const { sailor, branch } = await finished();
  const again = { commandId: 'sent-twice' };
  expect((await branch(again)).body).toEqual((await branch(again)).body);
  expect((await sailor.get('me/matches')).open).toHaveLength(1);
});

it('lets one player branch a hundred times a day', async () => {
  const { sailor, branch } = await finished();
  for (let made = 0; made < 100; made++)
    await sailor.send({ type: 'resign', matchId: (await branch()).body.id });
  expect([(await branch()).status, (await branch({}, await harbour.guest())).status]).toEqual([
    429, 201,
  ]);
  harbour.clock.advance(24 * 3600);
  expect((await branch()).status).toBe(201);
});

it('lets one address make 150 branches a minute, and does not count those refused', async () => {
  await harbour.server.stop();
  await harbour.start(0, { rateLimits: true });
  const { branch } = await finished();
  const guests = [await harbour.guest(), await harbour.guest()];
  const statuses = [];
  for (const [guest, tries] of [
    [guests[0], 110],
    [guests[1], 51],
  ])
    for (let tried = 0; tried < tries; tried++) statuses.push((await branch({}, guest)).status);
  expect([statuses.filter((status) => status === 201).length, statuses.at(-1)]).toEqual([150, 429]);
});
