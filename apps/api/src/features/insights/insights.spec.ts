import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { insightsSchema } from '@battleship/contracts';
import {
  duelsOf,
  insightsOf,
  ownersOfFigures,
  queueIsEmpty,
  shortDuel,
  wholeDuel,
} from '../../../testing/insights';
import { useLog } from '../../../testing/log';
import { PASSWORD, until, useServer } from '../../../testing/test-server';
import { verify } from '../../roof/operations/verify';

const server = useServer();
const log = useLog();
const guests = () => Promise.all([server.guest(), server.guest()]);

it('gives a player the review’s figures, and a habit with its moves', async () => {
  const [anne, ben] = await guests();
  expect(await anne.get('me/insights')).toMatchObject({ pending: 0, matches: [], habit: null });
  const ids = [];
  for (let count = 0; count < 2; count++) {
    ids.push(await wholeDuel(server, [anne, ben]));
    server.clock.advance(1);
  }
  expect(await anne.get('me/insights')).toMatchObject({ pending: 2 });
  const insights = await insightsOf(anne);
  expect(insightsSchema.parse(insights)).toEqual(insights);
  expect(insights.matches.map(({ matchId }) => matchId)).toEqual(ids);

  const [shown] = insights.habit.moves;
  const review = await until(async () => {
    const reply = await anne.get(`matches/${shown.matchId}/review`);
    return reply.shots && reply;
  });
  const { accuracy, hits, expectedHits } = review.captains[shown.seat];
  expect(insights.matches).toContainEqual(
    expect.objectContaining({ matchId: shown.matchId, accuracy, luck: hits - expectedHits }),
  );
  expect(review.shots[shown.move - 1]).toMatchObject({
    seat: shown.seat,
    bestSquare: shown.bestSquare,
    hitChance: expect.closeTo(shown.hitChance, 3),
  });
  expect(shown.position.marks[shown.square.row * 6 + shown.square.col]).toBe('.');
  expect(shown.position.ships.filter(({ sunk }) => !sunk)).toEqual([]);

  const { account } = await anne.get('me/export');
  expect(account.insights.duels).toMatchObject(insights.matches);
  expect(account.insights.worstShots.length).toBeGreaterThan(0);
});

it('has wrong figures found by verify, and rebuilt after a repair', async () => {
  const [anne, ben] = await guests();
  await wholeDuel(server, [anne, ben]);
  const insights = await insightsOf(anne);
  expect(await server.faults()).toEqual([]);
  for (const [damage, fault] of [
    ['UPDATE duel_figures SET accuracy = 1', /are not those that were worked out/],
    ['DELETE FROM worst_shots', /are not those that were worked out/],
    ["UPDATE worst_shots SET player_id = 'other'", /worst_shots.playerId is other/],
    ['DELETE FROM duel_figures', /rows for a seat with no figures/],
  ]) {
    await server.sql(damage);
    const { repaired } = await verify(server.database, { repair: true });
    expect(repaired).toContainEqual(expect.stringMatching(fault));
    expect(await insightsOf(anne)).toEqual(insights);
  }
});

it('keeps none for an aborted duel, a party, a branch, an AI or a bot', async () => {
  const [anne, ben] = [await server.account('Anne'), await server.guest()];
  await server.battle({ preset: 'classic' }, [anne, ben]);
  await ben.send({ type: 'resign' });
  const [opener] = await server.battle({ preset: 'party' }, [anne, ben]);
  await opener.send(opener.aim());
  await ben.send({ type: 'resign' });
  const againstBot = await shortDuel(server, [await anne.bot(), ben]);
  server.clock.advance(1);

  const branch = { move: 2, seat: ben.match.viewerFor(ben.id), level: 'recruit' };
  await ben.watch((await ben.request('POST', `matches/${againstBot}/branch`, branch)).body.id);
  await ben.send({ type: 'resign' });
  await server.battle({ preset: 'classic', ai: ['recruit'] }, [ben]);
  await ben.send(ben.aim());
  await ben.send({ type: 'resign' });

  expect([await duelsOf(anne), await duelsOf(ben)]).toEqual([[], [againstBot, ben.matchId]]);
  expect(await server.sql('SELECT seat FROM duel_figures')).toHaveLength(2);
  await queueIsEmpty(server);
});

it('follows a void, a rewind, their undoing, and a second finish', async () => {
  const [admin, [anne, ben]] = [await server.staff('Admin'), await guests()];
  const id = await wholeDuel(server, [anne, ben]);
  const before = await insightsOf(anne);
  const rule = async (action, body?) =>
    expect((await admin.act(`matches/${id}/${action}`, body)).status).toBe(200);
  const expectNone = async () =>
    expect([await ownersOfFigures(server), await duelsOf(anne)]).toEqual([[], []]);

  await rule('void');
  await expectNone();
  await rule('unvoid');
  expect(await insightsOf(anne)).toEqual(before);

  const events = await anne.storedEvents();
  const toVersion = events.findLast(({ type }) => type === 'TurnStarted').version;
  await rule('rewind', { toVersion });
  await expectNone();
  await rule('rewind', { toVersion: events.length });
  expect(await insightsOf(anne)).toEqual(before);

  await rule('rewind', { toVersion });
  expect((await ben.send({ type: 'resign' })).ok).toBe(true);
  await expectNone();
  expect(await server.faults()).toEqual([]);
});

it('follows a merge, less a duel between the two, and goes with an erased player', async () => {
  const [anne, [guest, ben]] = [await server.account('Anne'), await guests()];
  const kept = await wholeDuel(server, [guest, ben]);
  await shortDuel(server, [guest, anne]);
  expect(await duelsOf(guest)).toHaveLength(2);
  await guest.request('POST', 'sessions', { name: 'Anne', password: PASSWORD, bringMatches: true });
  expect(await anne.get('me/insights')).toMatchObject({ pending: 0, matches: [{ matchId: kept }] });
  expect(await ownersOfFigures(server)).toEqual([anne.id, ben.id].sort());
  expect(await server.faults()).toEqual([]);

  await anne.request('DELETE', 'me', { password: PASSWORD });
  expect(await ownersOfFigures(server)).toEqual([ben.id]);
  await server.sql('UPDATE duel_figures SET method = 0');
  expect(await duelsOf(ben)).toEqual([kept]);
  expect([await ownersOfFigures(server), await server.faults()]).toEqual([[ben.id], []]);
});

it('skips a damaged log, and takes it up again once it has been restored', async () => {
  const [anne, ben] = await guests();
  const [damaged, sound] = [
    await shortDuel(server, [anne, ben]),
    await shortDuel(server, [anne, ben]),
  ];
  await server.unprotectEvents();
  const third = `match_id = '${damaged}' AND version = 3`;
  await server.sql(`UPDATE events SET data = '{' || data WHERE ${third}`);
  expect(await duelsOf(anne)).toEqual([sound]);
  expect(log.text).toContain(`the figures of match ${damaged}`);
  await queueIsEmpty(server);

  await server.sql(`UPDATE events SET data = substr(data, 2) WHERE ${third}`);
  await verify(server.database, { repair: true });
  expect(await duelsOf(anne)).toHaveLength(2);
});

it('gives up on a duel whose work keeps failing, until the next start', async () => {
  const [anne, ben] = await guests();
  const id = await shortDuel(server, [anne, ben]);
  const aiWorkerFile = join(server.folder, 'failing.js');
  writeFileSync(
    aiWorkerFile,
    "exports.review = exports.chooseMove = exports.figures = () => { throw new Error('No.'); };",
  );
  await server.running.stop();
  await server.start(0, { aiWorkerFile });
  expect(await duelsOf(anne)).toEqual([]);
  expect(await server.sql('SELECT DISTINCT skipped FROM duel_figures')).toEqual([
    { skipped: 'failed' },
  ]);
  await queueIsEmpty(server);

  await server.restart();
  server.clock.advance(60);
  await until(async () => (await duelsOf(anne)).includes(id));
});
