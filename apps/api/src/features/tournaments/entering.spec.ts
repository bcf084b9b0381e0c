import { outcome } from '../../../testing/challenges';
import { until, useServer } from '../../../testing/test-server';
import { hostTournament } from '../../../testing/tournaments';

// Before the server's own, which closes it.
afterEach(async () => expect(await server.faults()).toEqual([]));
const server = useServer();

const namesIn = async (cup) => (await cup.state()).standings.map(({ name }) => name);

it('takes players by a code as they type it, under names that cannot be confused', async () => {
  const cup = await hostTournament(server, { format: 'knockout' });
  const [one, other, nelson] = [
    await server.guest(),
    await server.guest(),
    await server.account('Nelson'),
  ];
  const invitation = (await server.request('GET', `tournaments/by-code/${cup.code.toLowerCase()}`))
    .body;
  expect(invitation).toMatchObject({
    id: cup.id,
    name: 'Friday cup',
    canJoin: true,
    playerCount: 0,
  });
  const join = (body) => one.request('POST', 'tournaments/join', body);
  expect(await outcome(join({ code: 'AAAAA' }))).toBe('404 no-such-code');
  expect((await join({ code: ` ${cup.code.toLowerCase()} `, name: 'Nelson' })).body).toEqual({
    id: cup.id,
  });
  expect(await outcome(cup.join(one))).toBe('200');

  expect(await outcome(cup.join(other, 'NeIson'))).toBe('409 name-taken');
  expect(await outcome(cup.join(other, 'Former captain'))).toBe('400 name-refused');
  await cup.join(nelson);
  expect(await namesIn(cup)).toEqual(['Nelson', 'Nelson 2']);
  expect((await cup.overview(one)).code).toBe(cup.code);
  expect(await cup.overview(other)).toMatchObject({ code: null, me: null, isHost: false });
  expect(JSON.stringify(await cup.state())).not.toContain(cup.code);

  await cup.act('leave', {}, one);
  await cup.join(other, 'NeIson');
  expect(await namesIn(cup)).toEqual(['Nelson 2', 'NeIson']);
  await cup.join(nelson, 'Horatio');
  expect(await namesIn(cup)).toEqual(['Horatio', 'NeIson']);
  await cup.start();
  expect(await outcome(cup.join(one, 'Late'))).toBe('409 entry-closed');
  expect(await one.get(`tournaments/by-code/${cup.code}`)).toMatchObject({ canJoin: false });
  expect(await outcome(cup.join(other, 'Another'))).toBe('200');
  expect(await namesIn(cup)).toContain('NeIson');
});

it('seeds by the rating for its rules or, without one, by the other', async () => {
  const cup = await hostTournament(server, { format: 'knockout' });
  const ratings = { Newcomer: {}, Both: { rating: 1900, sprint: 1600 }, Classic: { rating: 1700 } };
  for (const [name, own] of Object.entries(ratings)) {
    const player = await server.account(name);
    for (const row of Object.entries(own))
      await server.sql('INSERT INTO standings VALUES ($1, $2, 1, 1, $3, 100, true)', [
        player.id,
        ...row,
      ]);
    await cup.join(player);
  }
  await server.sql('DELETE FROM standings');
  const { standings } = await (await cup.start()).state();
  const seeds = Object.fromEntries(standings.map(({ name, seed }) => [name, seed]));
  expect(seeds).toEqual({ Classic: 1, Both: 2, Newcomer: 3 });
});

it('takes only accounts on a closed server', async () => {
  const cup = await hostTournament(server, { format: 'swiss' });
  const [guest, member] = [await server.guest(), await server.account('Mary')];
  await server.running.stop();
  await server.start(undefined, { membersCode: 'Blue Peter' });
  expect(await outcome(cup.join(guest, 'Gus'))).toBe('401 not-signed-in');
  expect(await outcome(cup.join(member))).toBe('200');
  expect((await cup.overview()).standings).toMatchObject([{ name: 'Mary' }]);
});

it('calls players to their matches, ends their searches, and does not wait for one who is busy', async () => {
  const cup = await hostTournament(server, { format: 'swiss', rounds: 1 }, 2);
  const [seeker, busy] = cup.players;
  await server.battle({ preset: 'sprint' }, [busy.at(server), await server.guest()]);
  await seeker.connect();
  await seeker.socket.emitWithAck('follow', {});
  await seeker.socket.emitWithAck('seek', {});
  await cup.start();
  const [{ matchId }] = await cup.live();
  expect(await seeker.hears('tournamentMatch')).toEqual({ tournamentId: cup.id, matchId });
  expect(await server.sql('SELECT * FROM seeks')).toEqual([]);
  expect((await busy.get('me/tournaments')).tournaments).toMatchObject([
    { id: cup.id, matchId, status: 'active', isHost: false },
  ]);
  expect((await cup.overview(busy)).me).toMatchObject({ playerId: busy.id, matchId });
  await cup.playOut();
  expect((await busy.get('me/tournaments')).tournaments).toMatchObject([{ matchId: null }]);
});

it('forfeits no-shows after a minute, unrated, and pauses them until they return', async () => {
  const people = await Promise.all(
    ['Anne', 'Ben', 'Cleo', 'Dan', 'Eve', 'Fay'].map((name) => server.account(name)),
  );
  const settings = { format: 'swiss', rounds: 3, rated: true, rules: undefined, breakSeconds: 10 };
  const cup = await hostTournament(server, settings, people);
  await cup.start();
  const [played, halfEmpty, empty] = await cup.live(3);
  await cup.play(played);
  const [present, absent] = halfEmpty.playerIds.map((id) => cup.player(id));
  await present.watch(halfEmpty.matchId);
  server.clock.advance(59);
  expect(await cup.live()).toHaveLength(2);
  server.clock.advance(6);
  expect(await cup.settled(halfEmpty)).toMatchObject({ result: 'forfeit', winnerId: present.id });
  expect(await cup.settled(empty)).toMatchObject({ result: 'forfeit', winnerId: null });
  const toldTo = async (player) => (await player.get('me/inbox')).items.map(({ result }) => result);
  expect(await toldTo(absent)).toMatchObject([{ outcome: 'aborted', forfeit: 'own' }]);
  expect(await toldTo(cup.player(empty.playerIds[0]))).toMatchObject([{ forfeit: 'both' }]);
  const rated = await server.sql('SELECT player_id FROM standings');
  expect(rated.map((row) => row.player_id).sort()).toEqual(played.playerIds.toSorted());
  const paused = (await cup.state()).standings.filter(({ status }) => status === 'paused');
  expect(paused.map(({ playerId }) => playerId).sort()).toEqual(
    [absent.id, ...empty.playerIds].sort(),
  );

  await cup.join(absent);
  server.clock.advance(10);
  const next = await cup.live(2);
  expect(next.flatMap(({ playerIds }) => playerIds).sort()).toEqual(
    [...played.playerIds, ...halfEmpty.playerIds].sort(),
  );
});

it('seats nobody who has been banned, even if it has not heard of that', async () => {
  const cup = await hostTournament(server, { format: 'round-robin' }, 4);
  const [banned] = cup.players;
  await server.sql('UPDATE players SET banned_until = 8640000000000000 WHERE id = $1', [banned.id]);
  await cup.start();
  await until(async () => (await cup.standingOf(banned)).status === 'removed');
  const { pairings } = await cup.playOut();
  const theirs = pairings.filter(({ playerIds }) => playerIds.includes(banned.id));
  expect(theirs.map(({ matchId, result }) => [matchId, result])).toEqual(
    Array(3).fill([undefined, 'forfeit']),
  );
});

it('calls players in its matches by the names that they joined with, and nowhere else', async () => {
  const cup = await hostTournament(server, { format: 'knockout' });
  const players = [await server.guest(), await server.account('Nelson')];
  await cup.join(players[0], 'Zoë');
  await cup.join(players[1], 'Horatio');
  await cup.start();
  await server.duel({ preset: 'classic' }, players);
  const ids = [(await cup.state()).pairings[0].matchId, players[0].matchId];
  const { matches } = await cup.host.get(`matches/positions?ids=${ids}`);
  expect(matches.map(({ captains }) => captains.map(({ player }) => player.name).sort())).toEqual([
    ['Horatio', 'Zoë'],
    [expect.stringMatching(/^Guest/), 'Nelson'],
  ]);
});
