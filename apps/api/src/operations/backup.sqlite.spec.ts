import { mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expectOneLine, runCommand } from '../testing/command';
import { PASSWORD, useHarbour } from '../testing/harbour';
import { ON_UNIX } from '../testing/systems';

const harbour = useHarbour();
const restored = useHarbour();
const backUp = (file, ...flags) => runCommand(['backup', file, harbour.dataFlag, ...flags]);

it('backs up in the middle of play, to a file from which the match goes on', async () => {
  const sailors = await harbour.battle({ preset: 'classic' }, [
    await harbour.account('Anne'),
    await harbour.guest(),
  ]);
  await sailors[0].send(sailors[0].aim());
  const acknowledged = await sailors[0].storedEvents();

  await restored.server.stop();
  const file = join(restored.folder, 'new', 'battleship.sqlite');
  mkdirSync(join(file, '..'));
  let isCopying = true;
  const copied = backUp(file).exited.finally(() => (isCopying = false));
  while (isCopying) await (await harbour.guest()).create({ preset: 'classic', ai: ['recruit'] });
  expect(await copied).toBe(0);
  if (ON_UNIX) expect(statSync(file).mode & 0o777).toBe(0o600);

  await restored.start(0, { dataFolder: join(file, '..') });
  expect(await restored.faults()).toEqual([]);
  const body = { name: 'Anne', password: PASSWORD };
  expect((await restored.request('POST', 'sessions', { body })).status).toBe(201);
  const again = await Promise.all(
    sailors.map((sailor) => sailor.at(restored).watch(sailor.matchId)),
  );
  expect(again[0].events).toEqual(acknowledged);
  await Promise.all(again.map((sailor) => sailor.fight()));
});

it('overwrites nothing, and leaves nothing behind when it fails', async () => {
  const before = readdirSync(harbour.folder);
  await expectOneLine(backUp(join(harbour.folder, 'battleship.sqlite')), /exists already/);
  await expectOneLine(backUp(join(harbour.folder, 'none', 'copy')), /no folder/);
  await expectOneLine(backUp('copy', '--database-url=postgres://127.0.0.1/none'), /pg_dump/);
  expect(readdirSync(harbour.folder)).toEqual(before);
});
