import { useHeldThreads } from '../../../../testing/held-threads';
import { duelsOf, ownersOfFigures, queueIsEmpty, shortDuel } from '../../../../testing/insights';
import { PASSWORD, until, useServer } from '../../../../testing/test-server';

const threads = useHeldThreads();
const server = useServer({ aiWorkerFile: threads.aiWorkerFile });
const guests = () => Promise.all([server.guest(), server.guest()]);
const begun = () => threads.begun.map(({ name, hostId }) => [name, hostId]);

it('works unasked a minute after a finish, behind reviews and then a player who looks', async () => {
  const hosts = [];
  for (let count = 0; count < 4; count++) {
    const [host, rival] = await guests();
    await shortDuel(server, [host, rival]);
    hosts.push(host);
    server.clock.advance(count === 2 ? 30 : 1);
  }
  expect(begun()).toEqual([]);
  const [first, second, looker, latest] = hosts;
  server.clock.advance(30);
  await until(() => begun().length === 1);
  expect(await looker.get('me/insights')).toMatchObject({ pending: 1 });
  for (const { matchId } of [second, latest]) await first.get(`matches/${matchId}/review`);
  threads.letWork();
  await until(async () => (await ownersOfFigures(server)).length === 6);
  expect(begun()).toEqual([
    ['figures', first.id],
    ['review', second.id],
    ['review', latest.id],
    ['figures', looker.id],
    ['figures', second.id],
  ]);
  server.clock.advance(30);
  await queueIsEmpty(server);
  expect(await ownersOfFigures(server)).toHaveLength(8);
});

it('catches up with earlier duels after a start, and with one that a stop cut short', async () => {
  const [anne, ben] = await guests();
  await shortDuel(server, [anne, ben]);
  await server.sql('DELETE FROM figures_due');
  await server.restart();
  server.clock.advance(60);
  await until(() => begun().length === 1);
  await server.restart();
  threads.letWork();
  server.clock.advance(600);
  await queueIsEmpty(server);
  expect(await ownersOfFigures(server)).toEqual([anne.id, ben.id].sort());
});

it('stores what is wanted when the thread has done, and not what was when it began', async () => {
  const [admin, anne] = [await server.staff('Admin'), await server.account('Anne')];
  const [guest, leaver] = await guests();
  const kept = await shortDuel(server, [guest, leaver]);
  await guest.get('me/insights');
  await until(() => begun().length === 1);
  await guest.request('POST', 'sessions', { name: 'Anne', password: PASSWORD, bringMatches: true });
  await leaver.request('DELETE', 'me');
  threads.letWork();
  expect([await duelsOf(anne), await ownersOfFigures(server)]).toEqual([[kept], [anne.id]]);

  threads.hold();
  const voided = await shortDuel(server, [anne, await server.guest()]);
  await anne.get('me/insights');
  await until(() => begun().length === 2);
  await admin.act(`matches/${voided}/void`);
  threads.letWork();
  await queueIsEmpty(server);
  expect([await duelsOf(anne), await server.faults()]).toEqual([[kept], []]);
});
