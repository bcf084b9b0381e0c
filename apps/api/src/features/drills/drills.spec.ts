import { randomUUID } from 'node:crypto';
import { squareAt } from '@battleship/engine';
import { PASSWORD, until, useServer } from '../../../testing/test-server';
import { verify } from '../../roof/operations/verify';

const server = useServer();
const [MINUTE, DAY] = [60, 24 * 3600];
const RULES = { size: 8, fleet: [4, 3].map((length) => ({ name: 'Sloop', length })) };

const LAYOUT = [3, 5].map((row) => ({ row, col: 2, direction: 'across' }));
/** A corner, a hit in the middle, and the far corner: two different mistakes, and so two drills. */
const SHOTS = [0, 3, 7].map((at) => ({ row: at, col: at }));

/** A duel of those shots, which the player then resigns. Gives their rival. */
async function playBadly(player) {
  const both = [player, await server.guest()];
  const { id, code } = await player.create({ preset: 'classic', rules: RULES });
  await both[1].join(code);
  for (const one of both) {
    await one.watch(id);
    await one.send({ type: 'place', layout: LAYOUT });
    await one.send({ type: 'ready' });
  }
  const first = await until(() => both.find((one) => one.isToMove));
  for (const square of SHOTS) {
    for (const one of first === player ? both : both.toReversed()) {
      await until(() => one.isToMove);
      await one.send({ ...one.aim(), squares: [square] });
    }
  }
  await player.send({ type: 'resign' });
  return both[1];
}

const drillsOf = (player) =>
  until(async () => {
    const reply = await player.get('me/drills');
    return reply.pending === 0 && reply;
  });
const bestIn = ({ chances }) => squareAt(chances.indexOf(Math.max(...chances)), RULES.size);
const answer = async (player, { matchId, version, round }, square, commandId = randomUUID()) =>
  (
    await player.request('POST', 'me/drills/answers', {
      matchId,
      version,
      round,
      square,
      commandId,
    })
  ).body;
const report = async (player, score) =>
  (await player.request('PUT', 'me/drills/best', { score })).body;
const inSeconds = (seconds) => server.clock.now() + 1000 * seconds;
const rowCounts = async () => [
  await server.database.read.count('drill_progress'),
  await server.database.read.count('best_runs'),
];

it('lists a player’s own worst shots as they knew them, and spaces each by their answers', async () => {
  const anne = await server.account('Anne');
  const none = { drills: [], due: 0, later: 0, nextDueAt: null, pending: 0, bestScore: null };
  expect(await anne.get('me/drills')).toEqual(none);
  const rival = await playBadly(anne);
  const { drills, due } = await drillsOf(anne);
  expect([drills.length, due]).toEqual([2, 2]);
  expect(drills.map(({ fired }) => fired)).toEqual([SHOTS[2], SHOTS[0]]);
  const shots = (await anne.storedEvents()).filter(({ type }) => type === 'ShotFired');
  for (const { move, version, seat, fired, position } of drills) {
    expect(shots[move - 1]).toMatchObject({ version, seat, square: fired });
    expect(position.shots).toHaveLength(SHOTS.findIndex(({ row }) => row === fired.row));
  }
  expect(JSON.stringify(drills)).not.toMatch(/across|down/);

  const [drill] = drills;
  expect((await answer(anne, drill, { row: 0, col: 0 })).code).toBe('already-fired');
  expect((await answer(anne, drill, { row: 8, col: 0 })).code).toBe('outside-sector');
  expect((await answer(rival, drill, bestIn(drill))).code).toBe('no-such-drill');
  expect((await answer(await anne.bot(), drill, bestIn(drill))).code).toBe('not-for-bots');

  const rounds = [
    [true, DAY],
    [true, 3 * DAY],
    [false, 10 * MINUTE],
    ...[1, 3, 7, 21, 60, 60].map((days) => [true, days * DAY]),
  ];
  const listed = (reply) => reply.drills.find(({ version }) => version === drill.version);
  for (const [right, gap] of rounds) {
    const asked = listed(await anne.get('me/drills'));
    const dueAt = inSeconds(gap);
    const verdict = await answer(anne, asked, right ? bestIn(drill) : drill.fired);
    expect(verdict).toEqual({ right, counted: true, dueAt });
    server.clock.advance(gap - 1);
    const waiting = await anne.get('me/drills');
    expect(waiting).toMatchObject({ due: 1, later: 1, nextDueAt: dueAt });
    expect(listed(waiting)).toBeUndefined();
    server.clock.advance(1);
  }
});

it('counts an answer once, and none that is stale or early', async () => {
  const anne = await server.guest();
  await playBadly(anne);
  const [drill, other] = (await drillsOf(anne)).drills;
  const [best, dueAt, id] = [bestIn(drill), inSeconds(10 * MINUTE), randomUUID()];
  const wrong = { right: false, counted: true, dueAt };
  const twice = [answer(anne, drill, drill.fired, id), answer(anne, drill, drill.fired, id)];
  expect(await Promise.all(twice)).toEqual([wrong, wrong]);
  const passedOver = { right: true, counted: false, dueAt };
  expect(await answer(anne, { ...drill, round: 1 }, best)).toEqual(passedOver);
  server.clock.advance(10 * MINUTE);
  expect(await answer(anne, drill, best)).toEqual(passedOver);
  expect(await answer(anne, drill, drill.fired, id)).toEqual(wrong);
  expect((await anne.get('me/drills')).drills[0]).toEqual({ ...drill, round: 1 });

  const tabs = await Promise.all([1, 2].map(() => answer(anne, other, bestIn(other))));
  expect(tabs.map(({ counted }) => counted).sort()).toEqual([false, true]);
});

it('keeps progress through a merge, a rebuild and an undone void, and erases it with the player', async () => {
  const [anne, guest] = [await server.account('Anne'), await server.guest()];
  const admin = await server.staff('Admin');
  await playBadly(guest);
  const [drill, other] = (await drillsOf(guest)).drills;
  const { matchId, version } = drill;
  const { dueAt } = await answer(guest, drill, bestIn(drill));
  await report(guest, 21);
  await report(anne, 8);
  const kept = await guest.get('me/drills');
  expect(kept).toMatchObject({ due: 1, later: 1, bestScore: 21 });

  await guest.request('POST', 'sessions', { name: 'Anne', password: PASSWORD, bringMatches: true });
  expect(await drillsOf(anne)).toEqual(kept);
  await server.sql(`UPDATE worst_shots SET drill = '{' WHERE version = ${other.version}`);
  expect(await drillsOf(anne)).toEqual({ ...kept, drills: [], due: 0 });
  expect((await answer(anne, other, bestIn(other))).code).toBe('no-such-drill');
  expect((await verify(server.database, { repair: true })).repaired).not.toEqual([]);
  expect(await drillsOf(anne)).toEqual(kept);

  const gone = { drills: [], due: 0, later: 0, nextDueAt: null };
  await admin.act(`matches/${matchId}/void`);
  expect(await drillsOf(anne)).toMatchObject(gone);
  expect((await answer(anne, other, bestIn(other))).code).toBe('no-such-drill');
  await admin.act(`matches/${matchId}/unvoid`);
  expect(await drillsOf(anne)).toEqual(kept);
  await admin.act(`matches/${matchId}/rewind`, { toVersion: version - 1 });
  expect(await drillsOf(anne)).toMatchObject(gone);

  expect((await anne.get('me/export')).account).toMatchObject({
    drills: [{ matchId, version, answers: 1, streak: 1, dueAt }],
    bestRunScore: 21,
  });
  expect(await rowCounts()).toEqual([1, 1]);
  await anne.request('DELETE', 'me', { password: PASSWORD });
  expect(await rowCounts()).toEqual([0, 0]);
});

it('keeps each player’s greatest score, and clears it away with an idle guest', async () => {
  const [anne, guest] = [await server.account('Anne'), await server.guest()];
  expect(await report(guest, 0)).toEqual({ bestScore: 0 });
  await Promise.all([9, 30, 12].map((score) => report(anne, score)));
  expect(await report(anne, 29)).toEqual({ bestScore: 30 });
  for (const score of [-1, 301, 1.5, '31'])
    expect((await report(anne, score)).code).toBe('invalid-input');
  server.clock.advance(31 * DAY);
  await until(async () => (await rowCounts())[1] === 1);
  expect((await anne.get('me/drills')).bestScore).toBe(30);
});
