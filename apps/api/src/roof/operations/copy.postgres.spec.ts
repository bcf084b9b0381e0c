import { PushService } from '@battleship/contracts/testing';
import { expectOneLine, runCommand } from '../../../testing/command';
import { fleetOf, giveUp, hunt, TODAY } from '../../../testing/hunts';
import { insightsOf, wholeDuel } from '../../../testing/insights';
import { PASSWORD, until, useServer } from '../../../testing/test-server';
import { hostTournament } from '../../../testing/tournaments';

const service = new PushService();
const pushHosts = [];
beforeAll(async () => pushHosts.push((await service.start()).host));
afterAll(() => service.stop());
const old = useServer({ databaseUrl: null, pushHosts });
const server = useServer({ pushHosts });
const copy = () => runCommand(['copy', `--data=${old.folder}`, server.dataFlag]);

it('moves a SQLite installation into an empty database, where everything goes on', async () => {
  const [admin, zoe] = [await old.staff('Admin'), await old.account('Zoë')];
  const rated = { preset: 'classic', rated: true, rules: { clockSeconds: 45 } };
  await (await old.duel(rated, [admin, zoe]))[0].send({ type: 'resign' });
  await admin.act(`players/${zoe.id}/rename`, { name: '李雷' });
  const players = await old.battle({ preset: 'skirmish' });
  const rules = { size: 8, contact: 'allowed', fleet: [{ name: 'Sloop', length: 2 }] };
  const layout = [{ row: 1, col: 2, direction: 'down' }];
  expect((await admin.request('POST', 'me/layouts', { name: 'Lone', rules, layout })).status).toBe(
    201,
  );
  expect(
    (await admin.request('POST', 'challenges', { playerId: zoe.id, preset: 'salvo' })).status,
  ).toBe(201);
  const { subscription } = service.subscribe('');
  expect((await admin.request('PUT', 'me/push', subscription)).status).toBe(200);
  const cup = await hostTournament(old, { format: 'knockout' }, 2, admin);
  await cup.start();
  const [final] = await cup.live();
  await hunt(old, admin.at(old));
  const fleet = await fleetOf(old);
  await wholeDuel(old, [admin.at(old), zoe.at(old)]);
  await insightsOf(admin);
  expect((await admin.request('PUT', 'me/drills/best', { score: 7 })).status).toBe(200);
  const paths = [
    'me/insights',
    'me/drills',
    `daily/${TODAY}`,
    'me/daily',
    `tournaments/${cup.id}`,
    'me/push',
    'me/challenges',
    'leaderboards/rating',
    'admin/audit',
    'admin/matches',
    `admin/players/${zoe.id}`,
    'me/layouts',
  ];
  const before = await Promise.all(paths.map((path) => admin.get(path)));

  await expectOneLine(copy(), /A server is already using/);
  await old.running.stop();
  const run = copy();
  expect([await run.exited, run.output]).toEqual([
    0,
    expect.stringContaining('agree with the logs. Matches: 5.'),
  ]);
  await expectOneLine(copy(), /is not empty/);

  expect(await Promise.all(paths.map((path) => admin.at(server).get(path)))).toEqual(before);
  // The secret came too, so the day is dealt again as it was.
  await server.sql('DELETE FROM hunt_fleets');
  await giveUp(zoe.at(server));
  expect(await fleetOf(server)).toEqual(fleet);
  const body = { name: '李雷', password: PASSWORD };
  expect((await server.request('POST', 'sessions', { body })).status).toBe(201);
  expect((await admin.at(server).act(`players/${zoe.id}/rename`, { name: 'Zoe' })).status).toBe(
    200,
  );
  const again = await Promise.all(players.map((player) => player.at(server).watch(player.matchId)));
  await Promise.all(again.map((player) => player.fight()));
  const [quitter, winner] = final.playerIds.map((id) => cup.player(id).at(server));
  await (await quitter.watch(final.matchId)).send({ type: 'resign' });
  const [champion] = await until(async () => {
    const { winners } = await winner.get(`tournaments/${cup.id}`);
    return winners.length > 0 && winners;
  });
  expect(champion.playerId).toBe(winner.id);
});

it('never prints a password', async () => {
  const url = new URL(server.databaseUrl);
  Object.assign(url, { password: 'hush-hush', pathname: '/none' });
  for (const [given, cause] of [
    [url.href, /Cannot open the database postgres:\/\/127.*does not exist/],
    [url.href.replace('postgres:', 'mysql:'), /must look like postgres:/],
  ]) {
    const run = runCommand(['verify', `--database-url=${given}`]);
    await expectOneLine(run, cause);
    expect(run.output).not.toContain('hush');
  }
});
