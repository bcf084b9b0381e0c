import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { BUILT, until, useHarbour } from '../testing/harbour';
import { useLog } from '../testing/log';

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
  const harbour = useHarbour({ aiWorkerFile });
  afterAll(() => rmSync(folder, { recursive: true }));

  it('is replaced, and its turn is played', async () => {
    const [sailor] = await harbour.battle({ preset: 'classic', ai: ['officer'] }, 1);
    await sailor.send(sailor.aim());
    await harbour.asTimePasses(until(() => sailor.match.captain(1).shots === 1));
    expect([existsSync(grave), sailor.isToMove]).toEqual([true, true]);
  });
});

describe('a server', () => {
  const harbour = useHarbour();

  it.each([
    ['cannot be parsed', 'SET data = \'{"layout":[{"row":1,secret\' WHERE type = \'TurnStarted\''],
    ['does not replay', "SET version = 99 WHERE type = 'BattleStarted'"],
    ['is from a newer release', 'SET schema = 99 WHERE version = 2'],
  ])('loses only the match whose log %s', async (_, damage) => {
    const [sailor, rival] = await harbour.battle({ preset: 'skirmish' });
    const { matchId } = sailor;
    await harbour.unprotectEvents();
    await harbour.sql(`UPDATE events ${damage}`);
    await harbour.restart();

    const damaged = { code: 'match-damaged' };
    expect(await sailor.get(`matches/${matchId}/events`)).toMatchObject(damaged);
    expect(await (await sailor.connect()).send({ type: 'resign' })).toMatchObject(damaged);
    expect((await sailor.get('me/matches')).open).toHaveLength(1);
    expect((await sailor.get('me/export')).matches).toMatchObject([{ events: null }]);
    expect(log.text).toContain(matchId);
    expect(log.text).not.toContain('secret');

    const others = await harbour.battle({ preset: 'skirmish' }, [sailor, rival]);
    harbour.clock.advance(8 * 24 * 60 * 60);
    await others[0].sees('MatchFinished');
    expect((await sailor.request('DELETE', 'me')).status).toBe(200);
  });

  it('charges nobody for their time away when their clock could not be restarted', async () => {
    const [sailor] = await harbour.battle(
      { preset: 'classic', ai: ['officer'], rules: { clockSeconds: 30 } },
      1,
    );
    await sailor.unwatch();
    harbour.clock.advance(60);
    const watch = () =>
      sailor.socket.emitWithAck('watch', { matchId: sailor.matchId, after: sailor.events.length });
    await harbour.sql('ALTER TABLE events RENAME TO aside');
    expect((await watch()).code).toBe('server-fault');
    await harbour.sql('ALTER TABLE aside RENAME TO events');
    expect((await watch()).events).toMatchObject([{ type: 'ClockStarted' }]);
  });
});

describe('a server that is told to stop while it stores a shot', () => {
  const harbour = useHarbour();
  let sailor, reply, release, stopped;

  beforeEach(async () => {
    [sailor] = await harbour.battle({ preset: 'classic' });
    const { database } = harbour;
    const append = database.append.bind(database);
    const gate = new Promise((resolve) => (release = resolve));
    harbour.toClose.push({ close: release });
    const held = jest.spyOn(database, 'append');
    held.mockImplementation((rows) => gate.then(() => append(rows)));
    reply = sailor.send(sailor.aim()).catch(() => 'unanswered');
    await until(() => held.mock.calls.length > 0);
    stopped = harbour.server.stop();
  });

  it('answers it first, and refuses new requests meanwhile', async () => {
    harbour.clock.advance(1.9);
    // A server that did not wait for the shot would be gone before the last of these.
    for (let asked = 0; asked < 10; asked++)
      expect((await harbour.request('GET', 'health')).status).toBe(503);
    release();
    const { version } = await reply;
    await stopped;
    await harbour.start();
    expect(await sailor.storedEvents()).toHaveLength(version);
  });

  it('waits two seconds at most, and leaves the shot to be sent again', async () => {
    harbour.clock.advance(2);
    expect(await reply).toBe('unanswered');
  });
});
