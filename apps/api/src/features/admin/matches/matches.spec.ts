import { until, useServer } from '../../../../testing/test-server';

// Before the server's own, which closes it.
afterEach(async () => expect(await server.faults()).toEqual([]));
const server = useServer();
const RATED = { preset: 'classic', rules: { clockSeconds: 45 }, rated: true };
let admin, anne, ben;

beforeEach(async () => {
  [admin, anne, ben] = [
    await server.staff('Admin'),
    await server.account('Anne'),
    await server.account('Ben'),
  ];
});

const rule = (verb, body?, id = anne.matchId) => admin.act(`matches/${id}/${verb}`, body);
const inspect = (query = '') => admin.get(`admin/matches/${anne.matchId}?${query}`);
const layoutsIn = ({ entries }) =>
  entries.flatMap(({ event }) => (event.layout ? [event.seat] : [])).sort();
const listed = async (query) =>
  (await admin.get(`admin/matches?${query}`)).rows.map(({ id }) => id);

async function recordOf({ id }) {
  const { rating, stats } = await admin.get(`players/${id}`);
  return [rating, stats.played, (await admin.get('leaderboards/rating')).rows.length];
}

async function anneBeatsBen() {
  await server.duel(RATED, [anne, ben]);
  const start = anne.match.turn.version;
  const { version: end } = await ben.send({ type: 'resign' });
  return { id: anne.matchId, start, end };
}

it('shows live fleets only when asked, and audits each look', async () => {
  await server.battle(RATED, [anne, ben]);
  const looks = async () =>
    (await admin.get('admin/audit?action=look&order=asc')).rows.map(({ after }) => after.fleets);
  expect([
    layoutsIn(await inspect()),
    layoutsIn(await inspect(`as=all&after=${anne.match.version}`)),
  ]).toEqual([[], []]);
  expect(await looks()).toEqual([]);
  const all = await inspect('as=all');
  expect([layoutsIn(all), layoutsIn(await inspect('as=1'))]).toEqual([[0, 1], [1]]);
  expect(JSON.stringify(all)).not.toContain('salts');
  expect([all.entries[0].actor, all.names[anne.id]]).toEqual([`player:${anne.id}`, 'Anne']);
  await ben.send({ type: 'resign' });
  await inspect('as=all');
  expect(await looks()).toEqual(['all', 'seat 1']);
});

it('keeps staff out of a live match in which they play', async () => {
  await server.battle(RATED, [admin, anne]);
  const toVersion = anne.match.turn.version;
  const mover = admin.isToMove ? admin : anne;
  await mover.send(mover.aim());
  for (const reply of [
    await inspect('as=all'),
    (await rule('rewind', { toVersion })).body,
    (await rule('end')).body,
  ])
    expect(reply.code).toBe('own-match');
  await anne.send({ type: 'resign' });
  expect(layoutsIn(await inspect('as=all'))).toEqual([0, 1]);
});

it('rewinds a live duel: the captains hear of it, a shot in flight is refused, and the clock runs afresh', async () => {
  const [first, second] = await server.battle(RATED, [anne, ben]);
  const toVersion = first.match.turn.version;
  await first.send(first.aim());
  await until(() => second.isToMove);
  const inFlight = second.aim();
  server.clock.advance(40);
  expect((await rule('rewind', { toVersion: toVersion + 1 })).body.code).toBe('invalid-rewind');
  await rule('rewind', { toVersion });
  expect((await second.send(inFlight)).code).toBe('not-your-turn');
  await first.sees('MatchRewound');
  expect([first.match.hasFired, first.match.deadline]).toEqual([
    false,
    server.clock.now() + 45_000,
  ]);
  server.clock.advance(45);
  await until(() => first.events.some(({ auto }) => auto));
});

it('has the AI play again after a rewind to its turn', async () => {
  await server.battle({ preset: 'classic', ai: ['officer'] }, [anne]);
  const { version: toVersion } = await anne.send(anne.aim());
  await until(() => anne.isToMove);
  await rule('rewind', { toVersion });
  await anne.sees('MatchRewound');
  await until(() => anne.isToMove);
  expect(anne.events.filter(({ type, seat }) => type === 'ShotFired' && seat === 1)).toHaveLength(
    2,
  );
  expect(anne.match.captain(1).shots).toBe(1);
});

it('takes back the result of a match that is reopened, and restores it when that is undone', async () => {
  const { id, start, end } = await anneBeatsBen();
  expect(await recordOf(anne)).toEqual([1541, 1, 2]);
  await rule('rewind', { toVersion: start });
  expect([await recordOf(anne), await listed('state=live'), await server.faults()]).toEqual([
    [1500, 0, 0],
    [id],
    [],
  ]);
  await anne.send({ type: 'resign' });
  expect([await recordOf(ben), await server.faults()]).toEqual([[1500, 0, 0], []]);
  await rule('rewind', { toVersion: end });
  expect([await recordOf(anne), await listed('state=rewound')]).toEqual([[1541, 1, 2], [id]]);
  expect((await admin.get('admin/audit?action=rewind')).rows[1]).toMatchObject({
    before: { phase: 'finished', counts: true },
    after: { phase: 'battle', counts: false, toVersion: start },
  });
});

it('rewinds once for an order that is sent again', async () => {
  const { start: toVersion } = await anneBeatsBen();
  const order = { toVersion, commandId: 'sent-twice' };
  expect((await rule('rewind', order)).body).toEqual((await rule('rewind', order)).body);
  expect((await admin.get('admin/audit?action=rewind')).total).toBe(1);
});

it('voids one match or all of a cheat’s, and restores only those voided on their account', async () => {
  const matches = [await anneBeatsBen(), await anneBeatsBen(), await anneBeatsBen()];
  await rule('void', {}, matches[2].id);
  const before = await recordOf(ben);
  expect((await admin.act(`players/${anne.id}/void`)).body).toEqual({ matches: 2 });
  expect([await recordOf(ben), await server.faults()]).toEqual([[1500, 0, 0], []]);
  expect((await admin.act(`players/${anne.id}/unvoid`)).body).toEqual({ matches: 2 });
  expect([await recordOf(ben), await listed('state=void')]).toEqual([before, [matches[2].id]]);
  await rule('unvoid', {}, matches[2].id);
  expect((await recordOf(ben))[1]).toBe(3);
});

it('ends a stuck match with no result, and it can still be exported', async () => {
  await server.battle(RATED, [anne, ben]);
  await rule('end');
  expect(await anne.sees('MatchFinished')).toMatchObject({ winner: null, closed: true });
  expect([await recordOf(anne), (await rule('end')).body.code]).toEqual([
    [1500, 0, 0],
    'nothing-to-do',
  ]);
  expect((await anne.request('GET', `matches/${anne.matchId}/export`)).status).toBe(200);
});

it('lists by player, preset, state and date', async () => {
  const { id: duel } = await anneBeatsBen();
  server.clock.advance(24 * 3600);
  const { id: solo } = await ben.create({ preset: 'salvo', ai: ['recruit'] });
  for (const [query, ids] of Object.entries({
    '': [solo, duel],
    'q=ANNE': [duel],
    [`q=${ben.id}&order=asc`]: [duel, solo],
    [`q=${solo}`]: [solo],
    'preset=salvo': [solo],
    'state=finished': [duel],
    'state=placement': [solo],
    'to=2027-01-15': [duel],
    'from=2027-01-16': [solo],
  }))
    expect([query, await listed(query)]).toEqual([query, ids]);
});
