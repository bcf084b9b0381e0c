import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { backUp } from '../../src/roof/operations/backup';
import { until, useServer } from '../test-server';
import { VERSION } from '../../src/ground/version';
import { RELEASES, surfaceOf } from './surface';

const server = useServer();
const folder = join(RELEASES, VERSION);
const save = (name, value) =>
  writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(value)}\n`);

async function fought(request, players) {
  const [first] = await server.battle(request, players);
  await server.asTimePasses(Promise.all(players.map((player) => player.fight())));
  return first.matchId;
}

/** A finished match of each kind, by its name. */
async function playEachKind(admin, anne, zoe, guest) {
  const ids = {
    'against-ai': await fought({ preset: 'classic', ai: ['admiral'] }, [anne]),
    rated: await fought({ preset: 'classic', rated: true, rules: { clockSeconds: 600 } }, [
      anne,
      zoe,
    ]),
    salvo: await fought({ preset: 'salvo' }, [zoe, guest]),
    russian: await fought({ preset: 'russian' }, [zoe, guest]),
    tabletop: await fought({ preset: 'tabletop' }, [anne, guest]),
    grand: await fought({ preset: 'grand' }, [anne, guest]),
    party: await fought({ preset: 'party', ai: ['captain'], rules: { clockSeconds: null } }, [
      anne,
      zoe,
      guest,
    ]),
    custom: await fought(
      { preset: 'classic', rules: { size: 8, fleet: [{ name: 'Džunka', length: 6 }] } },
      [zoe, guest],
    ),
    void: await fought({ preset: 'skirmish' }, [anne, zoe]),
    rewound: await fought({ preset: 'skirmish', bestOf: 3 }, [anne, zoe]),
  };
  await admin.act(`matches/${ids.void}/void`);
  await admin.act(`matches/${ids.rewound}/rewind`, {
    toVersion: (await anne.sees('TurnStarted')).version,
  });
  await zoe.sees('MatchRewound');
  await zoe.send({ type: 'resign' });

  for (const player of [anne, zoe]) await player.send({ type: 'rematch' });
  const { matchId: rematch } = await anne.sees('RematchStarted');
  await Promise.all([anne, zoe].map(async (player) => (await player.watch(rematch)).deploy()));
  await admin.act(`matches/${rematch}/end`);

  const { body } = await anne.request('POST', `matches/${ids.rated}/branch`, {
    move: 40,
    seat: 0,
    level: 'officer',
  });
  await (await anne.watch(body.id)).fight();
  return { ...ids, 'rematch-ended-by-staff': rematch, branch: body.id };
}

it(`records version ${VERSION}`, async () => {
  // What a release recorded is never written again: raise the version first.
  expect(existsSync(folder)).toBe(false);
  const [admin, anne, zoe] = [
    await server.staff('Admin'),
    await server.account('Anne'),
    await server.account('Zoë'),
  ];
  const [guest, rogue] = [await server.guest(), await server.account('Rogue')];
  const ids = await playEachKind(admin, anne, zoe, guest);
  await anne.request('POST', 'reports', { playerId: rogue.id, reason: 'name', note: 'Look at it' });
  await admin.act(`players/${rogue.id}/rename`, { name: 'Reformed' });
  await admin.act(`players/${rogue.id}/notes`, { text: 'Warned' });
  await admin.act(`players/${rogue.id}/ban`);
  await anne.bot();
  await server.battle({ preset: 'classic', ai: ['officer'] }, [anne]);
  await anne.send(anne.aim());
  await until(() => anne.isToMove);

  mkdirSync(join(folder, 'matches'), { recursive: true });
  for (const [kind, id] of Object.entries(ids))
    save(`matches/${kind}`, await anne.get(`matches/${id}/export`));
  const paths = [
    'leaderboards/rating',
    'leaderboards/admiral',
    'admin/audit',
    'admin/matches',
    'admin/reports',
    ...[anne, zoe, guest].flatMap(({ id }) => [`players/${id}`, `players/${id}/matches`]),
    ...[anne, rogue].map(({ id }) => `admin/players/${id}`),
    `matches/${ids['rematch-ended-by-staff']}/series`,
  ];
  const replies = Object.fromEntries(
    await Promise.all(paths.map(async (path) => [path, await admin.get(path)])),
  );
  const { matchId, events } = anne;
  save('stored', { now: server.clock.now(), replies, unfinished: { matchId, events } });
  await backUp(server.folder, join(server.folder, 'copy'));
  writeFileSync(
    join(folder, 'battleship.sqlite.gz'),
    gzipSync(readFileSync(join(server.folder, 'copy'))),
  );
  for (const [name, part] of Object.entries(await surfaceOf(server))) save(name, part);
}, 300_000);
