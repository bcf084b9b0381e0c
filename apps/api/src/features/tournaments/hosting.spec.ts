import { outcome } from '../../../testing/challenges';
import { useServer } from '../../../testing/test-server';
import { hostTournament } from '../../../testing/tournaments';
import { CAPACITY } from '../../ground/capacity';

// Before the server's own, which closes it.
afterEach(async () => expect(await server.faults()).toEqual([]));
const server = useServer();

it('sets one up for an account alone, once, with clocked rules that fit, and within its limits', async () => {
  const [host, guest] = [await server.account('Anne'), await server.guest()];
  const create = (more, by = host) =>
    by.request('POST', 'tournaments', { name: 'Year 9', format: 'swiss', ...more });
  expect(await outcome(create({}, guest))).toBe('403 account-needed');
  const crowded = { size: 5, fleet: Array(6).fill({ name: 'Hulk', length: 5 }) };
  for (const [wrong, code] of [
    [{ preset: 'classic' }, 'invalid-tournament'],
    [{ preset: 'party' }, 'invalid-tournament'],
    [{ breakSeconds: 601 }, 'invalid-input'],
    [{ startsAt: server.clock.now() - 3_600_000 }, 'invalid-tournament'],
    [{ rated: true, rules: { size: 9 } }, 'cannot-be-rated'],
    [{ rules: crowded }, 'too-crowded'],
    [{ name: 'Bullshit cup' }, 'name-refused'],
  ])
    expect(await create(wrong)).toMatchObject({ status: 400, body: { code } });

  const again = { name: 'Sussex Class 9 Cup', commandId: 'the-same-request' };
  const [one, other] = await Promise.all([create(again), create(again)]);
  expect([one.status, other.body]).toEqual([201, one.body]);
  expect(Object.keys(one.body)).toEqual(['id', 'code']);
  for (let count = 1; count < CAPACITY.openTournamentsOfHost; count++) await create({});
  expect(await outcome(create({}))).toBe('409 too-many-tournaments');
  await host.request('POST', `tournaments/${one.body.id}/end`);
  expect((await host.get(`tournaments/${one.body.id}`)).phase).toBe('cancelled');
  expect((await create({})).status).toBe(201);
  expect((await host.get('me/tournaments')).tournaments.map(({ phase }) => phase)).toEqual([
    ...Array(CAPACITY.openTournamentsOfHost).fill('lobby'),
    'cancelled',
  ]);
  expect(await outcome(host.request('GET', 'tournaments/none'))).toBe('404 no-such-tournament');
});

it('explains what is impossible before the start, and starts at its time once that is mended', async () => {
  const startsAt = server.clock.now() + 60_000;
  const cup = await hostTournament(server, { format: 'swiss', rounds: 5, startsAt }, 4);
  const change = (body, by = cup.host) => by.request('PATCH', `tournaments/${cup.id}`, body);
  const { obstacle, estimateMinutes } = await cup.overview();
  expect(obstacle).toMatch(/5 rounds need at least 6 players/);
  expect(estimateMinutes).toBeGreaterThan(0);
  expect((await cup.act('start')).body).toEqual({ code: 'cannot-start', message: obstacle });
  server.clock.advance(61);

  expect(await outcome(change({ rounds: 3 }, cup.players[0]))).toBe('403 not-allowed');
  expect((await change({ name: 'Half done', preset: 'party' })).status).toBe(400);
  expect(await cup.overview()).toMatchObject({ name: 'Friday cup', phase: 'lobby' });
  expect(await outcome(change({ name: '<b>Cup</b>', rounds: 3 }))).toBe('200');
  expect(await cup.live(2)).toHaveLength(2);
  expect(await cup.overview()).toMatchObject({ name: '<b>Cup</b>', rounds: 3, obstacle: null });
  expect(await outcome(change({ rounds: 2 }))).toBe('409 wrong-phase');
});

it('lets the host alone decide, remove, hold and end, and bears repeats and stale tabs', async () => {
  const cup = await hostTournament(server, { format: 'swiss', rounds: 3, breakSeconds: 20 }, 6);
  for (const action of ['start', 'end', 'hold'])
    expect(await outcome(cup.act(action, { held: true }, cup.players[0]))).toBe('403 not-allowed');
  const starts = await Promise.all([1, 2, 3].map(() => outcome(cup.act('start'))));
  expect(starts).toEqual(['200', '200', '200']);
  const [stuck, spoilt, played, ...more] = await cup.live(3);
  expect(more).toEqual([]);

  const [captain] = await cup.begin(stuck);
  const decision = { pairingId: stuck.id, winnerId: stuck.playerIds[1] };
  expect(await outcome(cup.act('decide', decision))).toBe('200');
  expect(await captain.sees('MatchFinished')).toMatchObject({ closedFor: 'decided' });
  expect(await outcome(cup.act('decide', decision))).toBe('200');
  expect(await outcome(cup.act('decide', { ...decision, winnerId: null }))).toBe('409 wrong-phase');
  expect(await outcome(cup.act('decide', { ...decision, pairingId: 'x' }))).toBe(
    '404 no-such-pairing',
  );
  expect(await cup.settled(stuck)).toMatchObject({
    result: 'decided',
    winnerId: decision.winnerId,
  });

  const [removed, rival] = await cup.begin(spoilt);
  await cup.act('remove', { playerId: removed.id });
  expect(await rival.sees('MatchFinished')).toMatchObject({ closedFor: 'removed' });
  expect(await cup.settled(spoilt)).toMatchObject({ result: 'forfeit', winnerId: rival.id });
  expect(await outcome(cup.join(removed))).toBe('403 not-allowed');
  expect(await cup.overview(removed)).toMatchObject({
    code: null,
    canJoin: false,
    isRemoved: true,
  });

  // A result that has been stored comes before a decision, however close behind that is.
  const [loser, winner] = await cup.begin(played);
  await loser.send({ type: 'resign' });
  expect((await cup.act('decide', { pairingId: played.id, winnerId: loser.id })).status).toBe(409);
  expect(await cup.settled(played)).toMatchObject({ result: 'played', winnerId: winner.id });

  expect((await cup.overview()).nextRoundAt).toBe(server.clock.now() + 20_000);
  await cup.act('hold', { held: true, round: 1 });
  server.clock.advance(30);
  expect(await cup.overview()).toMatchObject({ round: 1, isHeld: true, nextRoundAt: null });
  await cup.act('hold', { held: false, round: 1 });
  server.clock.advance(20);
  const [next] = await cup.live(2);
  expect(await outcome(cup.act('hold', { held: true, round: 1 }))).toBe('409 wrong-phase');

  const waiting = await cup.player(next.playerIds[0]).watch(next.matchId);
  expect([await outcome(cup.act('end')), await outcome(cup.act('end'))]).toEqual(['200', '200']);
  expect(await waiting.sees('MatchFinished')).toMatchObject({ closedFor: 'ended' });
  expect(await cup.state()).toMatchObject({ phase: 'finished', round: 2 });
  expect(await server.sql('SELECT id FROM matches WHERE finished_at IS NULL')).toEqual([]);

  const history = await cup.host.get(`tournaments/${cup.id}/pairings?playerId=${removed.id}`);
  expect(history).toMatchObject({
    total: 1,
    rows: [{ matchId: spoilt.matchId, players: [{}, {}] }],
  });
});
