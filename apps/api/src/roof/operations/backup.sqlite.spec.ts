import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expectOneLine, runCommand } from '../../../testing/command';
import { fleetOf, openHunt, YESTERDAY } from '../../../testing/hunts';
import { PASSWORD, useServer } from '../../../testing/test-server';
import { ON_UNIX } from '../../../testing/systems';

const server = useServer();
const restored = useServer();
const backUp = (file, ...flags) => runCommand(['backup', file, server.dataFlag, ...flags]);

it('backs up in the middle of play, to a file from which the match goes on', async () => {
  const players = await server.battle({ preset: 'classic' }, [
    await server.account('Anne'),
    await server.guest(),
  ]);
  await players[0].send(players[0].aim());
  const acknowledged = await players[0].storedEvents();
  const hunter = await server.guest();
  const huntId = await openHunt(hunter);

  await restored.running.stop();
  const file = join(restored.folder, 'new', 'battleship.sqlite');
  mkdirSync(join(file, '..'));
  let isCopying = true;
  const copied = backUp(file).exited.finally(() => (isCopying = false));
  while (isCopying) await (await server.guest()).create({ preset: 'classic', ai: ['recruit'] });
  expect(await copied).toBe(0);
  if (ON_UNIX) expect(statSync(file).mode & 0o777).toBe(0o600);

  await restored.start(0, { dataFolder: join(file, '..') });
  expect(await restored.faults()).toEqual([]);
  const body = { name: 'Anne', password: PASSWORD };
  expect((await restored.request('POST', 'sessions', { body })).status).toBe(201);
  expect(await players[0].at(restored).get('me/push')).toEqual(await players[0].get('me/push'));
  expect(await openHunt(hunter.at(restored))).toBe(huntId);
  await Promise.all([hunter, hunter.at(restored)].map((one) => openHunt(one, YESTERDAY)));
  expect(await fleetOf(restored, YESTERDAY)).toEqual(await fleetOf(server, YESTERDAY));
  const again = await Promise.all(
    players.map((player) => player.at(restored).watch(player.matchId)),
  );
  expect(again[0].events).toEqual(acknowledged);
  await Promise.all(again.map((player) => player.fight()));
});

it('overwrites nothing, and leaves nothing behind when it fails', async () => {
  const before = readdirSync(server.folder);
  await expectOneLine(backUp(join(server.folder, 'battleship.sqlite')), /exists already/);
  await expectOneLine(backUp(join(server.folder, 'none', 'copy')), /no folder/);
  await expectOneLine(backUp('copy', '--database-url=postgres://127.0.0.1/none'), /pg_dump/);
  expect(readdirSync(server.folder)).toEqual(before);
});
