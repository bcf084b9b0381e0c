import { useServer } from '../../../testing/test-server';

const server = useServer();

async function finished() {
  const [player] = await server.duel({ preset: 'classic' });
  await player.send({ type: 'resign' });
  const branch = (more = {}, by = player) =>
    by.request('POST', `matches/${player.matchId}/branch`, {
      move: 1,
      seat: 0,
      level: 'recruit',
      ...more,
    });
  return { player, branch };
}

it('opens one match for a request that is sent again, and one for each player', async () => {
  const [anne, mary] = [await server.guest(), await server.guest()];
  const request = { preset: 'classic', commandId: 'sent-twice' };
  const [first, second] = await Promise.all([anne.create(request), anne.create(request)]);
  await server.restart();
  expect([second, await anne.create(request)]).toEqual([first, first]);
  expect((await anne.get('me/matches')).open).toHaveLength(1);
  expect((await mary.create(request)).id).not.toBe(first.id);
});

it('opens one branch for a request that is sent again', async () => {
  const { player, branch } = await finished();
  const again = { commandId: 'sent-twice' };
  expect((await branch(again)).body).toEqual((await branch(again)).body);
  expect((await player.get('me/matches')).open).toHaveLength(1);
});

it('lets one player branch a hundred times a day', async () => {
  const { player, branch } = await finished();
  for (let made = 0; made < 100; made++)
    await player.send({ type: 'resign', matchId: (await branch()).body.id });
  expect([(await branch()).status, (await branch({}, await server.guest())).status]).toEqual([
    429, 201,
  ]);
  server.clock.advance(24 * 3600);
  expect((await branch()).status).toBe(201);
});

it('lets one address make 150 branches a minute, and does not count those refused', async () => {
  await server.running.stop();
  await server.start(0, { rateLimits: true });
  const { branch } = await finished();
  const guests = [await server.guest(), await server.guest()];
  const statuses = [];
  for (const [guest, tries] of [
    [guests[0], 110],
    [guests[1], 51],
  ])
    for (let tried = 0; tried < tries; tried++) statuses.push((await branch({}, guest)).status);
  expect([statuses.filter((status) => status === 201).length, statuses.at(-1)]).toEqual([150, 429]);
});
