import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { readMatchFile } from '@battleship/contracts';
import { z } from 'zod';
import { PASSWORD, useServer } from '../../testing/test-server';
import { TestPlayer } from '../../testing/test-player';
import { VERSION } from '../ground/version';
import { breaksIn, breaksInRoutes, breaksInSockets } from '../../testing/releases/breaks';
import { RELEASES, socketSchemas, surfaceOf } from '../../testing/releases/surface';

it('has a record of this version', () => expect(readdirSync(RELEASES)).toContain(VERSION));

describe('the next record', () => {
  const server = useServer();

  it('will hold what the package exports', async () => {
    const { names } = await surfaceOf(server);
    expect(names.exports).toContain('./client');
    expect(names.client).toEqual(
      expect.arrayContaining(['dealLayout', 'Match', 'SocketClient.challenges/0']),
    );
  });
});

describe.each(readdirSync(RELEASES))('since release %s', (release) => {
  const server = useServer();
  const bytesOf = (name) => readFileSync(join(RELEASES, release, name));
  const recorded = (name) => JSON.parse(bytesOf(name).toString());
  const exports = readdirSync(join(RELEASES, release, 'matches')).map((name) => `matches/${name}`);

  it('every exported match opens whole', () => {
    for (const name of exports)
      expect(readMatchFile(bytesOf(name))).toMatchObject({ ok: true, value: recorded(name) });
  });

  it('its database opens whole, and play goes on', async () => {
    const dataFolder = join(server.folder, 'old');
    mkdirSync(dataFolder);
    writeFileSync(
      join(dataFolder, 'battleship.sqlite'),
      gunzipSync(bytesOf('battleship.sqlite.gz')),
    );
    const { now, replies, unfinished } = recorded('stored.json');
    await server.running.stop();
    server.clock.advance((now - server.clock.now()) / 1000);
    await server.start(0, { dataFolder });
    const signIn = async (name) => {
      const { body } = await server.request('POST', 'sessions', {
        body: { name, password: PASSWORD },
      });
      return new TestPlayer(server, body.player.id, body.token);
    };

    const admin = await signIn('Admin');
    for (const [path, reply] of Object.entries(replies))
      expect(await admin.get(path)).toMatchObject(reply);
    for (const file of exports.map(recorded)) {
      expect((await admin.get(`matches/${file.id}/export`)).events).toMatchObject(file.events);
    }
    const anne = await (await signIn('Anne')).watch(unfinished.matchId);
    expect(anne.events).toMatchObject(unfinished.events);
    await anne.fight();
    // Her earlier duels await their figures, as the one that she has just finished does.
    expect((await anne.get('me/insights')).pending).toBeGreaterThan(1);
    expect(await server.faults()).toEqual([]);
  });

  it('no route, message, reply, event, command, flag or method has been removed or narrowed', async () => {
    const { openapi, sockets, names } = await surfaceOf(server);
    expect([
      ...breaksInRoutes(recorded('openapi.json'), openapi),
      ...breaksInSockets(recorded('sockets.json'), sockets),
      ...Object.entries(recorded('names.json')).flatMap(([kind, offered]) =>
        offered.filter((name) => !names[kind].includes(name)).map((name) => `${name} is gone`),
      ),
    ]).toEqual([]);
  });
});

describe('the search for breaks', () => {
  const shot = z.object({
    type: z.literal('fire'),
    at: z.int().max(9),
    by: z.enum(['a', 'b']).optional(),
  });
  const stop = z.object({ type: z.literal('stop') });
  const json = (...choices) =>
    z.toJSONSchema(z.union(choices), { target: 'openapi-3.0', io: 'input' });

  it.each([
    ['takes', [shot.extend({ at: z.int().max(99), more: z.int().optional() }), stop], []],
    ['takes', [shot], ['it(stop) is gone']],
    ['takes', [shot.omit({ by: true }), stop], ['it(fire).by is gone']],
    ['takes', [shot.extend({ at: z.int().max(5) }), stop], ['it(fire).at has a lower maximum']],
    [
      'takes',
      [shot.extend({ by: z.enum(['a']) }), stop],
      ['it(fire) now needs by', 'it(fire).by no longer takes b'],
    ],
    ['gives', [shot.extend({ more: z.int() }), stop], []],
    [
      'gives',
      [shot.extend({ at: z.string().optional() }), stop],
      ['it(fire) may now lack at', 'it(fire).at is no longer integer'],
    ],
  ])('judges what the server %s, case %#', (way, now, breaks) =>
    expect(breaksIn(json(shot, stop), json(...now), way, 'it')).toEqual(breaks),
  );

  it('finds a field gone from a reply or from a passing message', () => {
    const [was, now] = [socketSchemas(), socketSchemas()];
    delete now.gives['reply to watch'].properties.now;
    delete now.gives.presence.properties.connected;
    delete now.gives.paired;
    expect(breaksInSockets(was, now)).toEqual([
      'presence.connected is gone',
      'paired is gone',
      'reply to watch.now is gone',
    ]);
  });

  it('finds a parameter that a route has come to need', () => {
    const route = (required) => ({
      paths: {
        '/list': { get: { parameters: [{ name: 'page', required, schema: {} }], responses: {} } },
      },
    });
    expect(breaksInRoutes(route(false), route(true))).toEqual(['get /list now needs page']);
    expect(breaksInRoutes(route(true), route(false))).toEqual([]);
  });
});
