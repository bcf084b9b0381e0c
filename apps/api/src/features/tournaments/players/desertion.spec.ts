import { startedWith } from '../../../../testing/named-entrants';
import { until, useServer } from '../../../../testing/test-server';

const server = useServer();

it('ends a battle that both captains have left, whoever watches, and pauses them', async () => {
  const [host, anne, ben] = [
    await server.account('Host'),
    await server.guest(),
    await server.guest(),
  ];
  const { cup, pairing, matchId } = await startedWith(server, host, { Anne: anne, Ben: ben });
  await cup.begin(pairing);
  // Where servers share a database, each has an onlooker, and none may leave the match to the other.
  await host.watch(matchId);
  if (server.databaseUrl) await (await (await server.twin()).guest()).watch(matchId);
  for (const player of [anne, ben]) await player.unwatch();

  const leftAt = server.clock.now();
  await until(async () => {
    server.clock.advance(10);
    return (await cup.state()).pairings[0].result !== 'playing';
  });
  const finish = await host.sees('MatchFinished');
  expect(finish).toMatchObject({ winner: null, closedFor: 'deserted' });
  expect(finish.at - leftAt).toBeGreaterThanOrEqual(60_000);
  const { pairings, standings } = await cup.finished();
  expect(pairings).toMatchObject([{ result: 'forfeit', winnerId: null }]);
  expect(standings).toMatchObject(Array(2).fill({ points: 0, status: 'paused' }));
  expect(await server.faults()).toEqual([]);
});
