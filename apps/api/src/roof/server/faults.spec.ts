import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { BUILT, until, useServer } from '../../../testing/test-server';
import { useLog } from '../../../testing/log';
import { MatchLists } from '../../features/matches/match-lists';

const log = useLog();

describe('an AI’s thread that dies', () => {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-'));
  const [aiWorkerFile, grave] = ['worker.js', 'died'].map((name) => join(folder, name));
  writeFileSync(
    aiWorkerFile,
    `const fs = require('node:fs');
     exports.chooseMove = (request) => {
       if (fs.existsSync(${JSON.stringify(grave)}))
         return require(${JSON.stringify(join(BUILT, 'ai-worker.js'))}).chooseMove(request);
       fs.writeFileSync(${JSON.stringify(grave)}, '');
       process.exit(1);
     };`,
  );
  const server = useServer({ aiWorkerFile });
  afterAll(() => rmSync(folder, { recursive: true }));

  it('is replaced, and its turn is played', async () => {
    const [player] = await server.battle({ preset: 'classic', ai: ['officer'] }, 1);
    await player.send(player.aim());
    await server.asTimePasses(until(() => player.match.captain(1).shots === 1));
    expect([existsSync(grave), player.isToMove]).toEqual([true, true]);
  });
});

describe('a server', () => {
  const server = useServer();

  it.each([
    ['cannot be parsed', 'SET data = \'{"layout":[{"row":1,secret\' WHERE type = \'TurnStarted\''],
    ['does not replay', "SET version = 99 WHERE type = 'BattleStarted'"],
    ['is from a newer release', 'SET schema = 99 WHERE version = 2'],
  ])('loses only the match whose log %s', async (_, damage) => {
    const [player, rival] = await server.battle({ preset: 'skirmish' });
    const { matchId } = player;
    await server.unprotectEvents();
    await server.sql(`UPDATE events ${damage}`);
    await server.restart();

    const damaged = { code: 'match-damaged' };
    expect(await player.get(`matches/${matchId}/events`)).toMatchObject(damaged);
    expect(await (await player.connect()).send({ type: 'resign' })).toMatchObject(damaged);
    expect((await player.get('me/matches')).open).toHaveLength(1);
    expect((await player.get('me/export')).matches).toMatchObject([{ events: null }]);
    expect(log.text).toContain(matchId);
    expect(log.text).not.toContain('secret');

    const others = await server.battle({ preset: 'skirmish' }, [player, rival]);
    server.clock.advance(8 * 24 * 60 * 60);
    await others[0].sees('MatchFinished');
    expect((await player.request('DELETE', 'me')).status).toBe(200);
  });

  it('logs no fault for a request that has outlived both its client and the server', async () => {
    const [guest, abort] = [await server.guest(), new AbortController()];
    const lists = server.running.app.get(MatchLists);
    let release;
    const [list, released] = [lists.of.bind(lists), new Promise((resolve) => (release = resolve))];
    const held = jest
      .spyOn(lists, 'of')
      .mockImplementation((player) => released.then(() => list(player)));
    const headers = { authorization: `Bearer ${guest.token}` };
    const request = fetch(`${server.url}/api/me/matches`, { headers, signal: abort.signal });
    await until(() => held.mock.calls.length > 0);
    abort.abort();
    await expect(request).rejects.toThrow();
    await server.running.stop();
    release();
    await expect(held.mock.results[0].value).rejects.toThrow();
    await setImmediate();
    expect(log.text).not.toContain('Fault');
  });

  it('charges nobody for their time away when their clock could not be restarted', async () => {
    const [player] = await server.battle(
      { preset: 'classic', ai: ['officer'], rules: { clockSeconds: 30 } },
      1,
    );
    await player.unwatch();
    server.clock.advance(60);
    const watch = () =>
      player.socket.emitWithAck('watch', { matchId: player.matchId, after: player.events.length });
    await server.sql('ALTER TABLE events RENAME TO aside');
    expect((await watch()).code).toBe('server-fault');
    await server.sql('ALTER TABLE aside RENAME TO events');
    expect((await watch()).events).toMatchObject([{ type: 'ClockStarted' }]);
  });
});

describe('a server that is told to stop while it stores a shot', () => {
  const server = useServer();
  let player, reply, release, stopped;

  beforeEach(async () => {
    [player] = await server.battle({ preset: 'classic' });
    const { database } = server;
    const append = database.append.bind(database);
    const gate = new Promise((resolve) => (release = resolve));
    server.toClose.push({ close: release });
    const held = jest.spyOn(database, 'append');
    held.mockImplementation((rows) => gate.then(() => append(rows)));
    reply = player.send(player.aim()).catch(() => 'unanswered');
    await until(() => held.mock.calls.length > 0);
    stopped = server.running.stop();
  });

  it('answers it first, and refuses new requests meanwhile', async () => {
    server.clock.advance(1.9);
    // A server that did not wait for the shot would be gone before the last of these.
    for (let asked = 0; asked < 10; asked++)
      expect((await server.request('GET', 'health')).status).toBe(503);
    release();
    const { version } = await reply;
    await stopped;
    await server.start();
    expect(await player.storedEvents()).toHaveLength(version);
  });

  it('waits two seconds at most, and leaves the shot to be sent again', async () => {
    server.clock.advance(2);
    expect(await reply).toBe('unanswered');
  });
});
