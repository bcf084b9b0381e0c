import { lobbyOf, startedWith } from '../../../../testing/named-entrants';
import { TestPlayer } from '../../../../testing/test-player';
import { PASSWORD, until, useServer } from '../../../../testing/test-server';

// Before the hook that closes the server.
afterEach(async () => expect(await server.faults()).toEqual([]));
const server = useServer();
let host, anne, ben;

beforeEach(async () => {
  [host, anne, ben] = [await server.account('Host'), await server.guest(), await server.guest()];
});

const open = (players, settings?) => lobbyOf(server, host, players, settings);
const started = (players, settings?) => startedWith(server, host, players, settings);
const table = ({ standings }) =>
  standings.map(({ name, points, status }) => [name, points, status]);
const podiumsOf = async ({ id }) => (await host.get(`players/${id}/podiums`)).podiums;

describe('a ban or a deletion', () => {
  it('gives the match to the rival, and keeps the banned off the podium', async () => {
    const { cup, pairing } = await started({ Anne: anne, Ben: ben });
    await cup.begin(pairing);
    await (await server.staff('Admin')).act(`players/${ben.id}/ban`);
    expect(table(await cup.finished())).toEqual([
      ['Anne', 1, 'active'],
      ['Ben', 0, 'removed'],
    ]);
    await anne.sees('MatchFinished');
    expect([await podiumsOf(anne), await podiumsOf(ben)]).toMatchObject([[{ rank: 1 }], []]);
  });

  it('scores nothing for the moderator who bans their own rival', async () => {
    const moderator = await server.staff('Moderator', 'moderator');
    const { cup, pairing } = await started({ Moderator: moderator, Ben: ben });
    await cup.begin(pairing);
    await moderator.act(`players/${ben.id}/ban`);
    await cup.when(({ pairings }) => pairings[0].result === 'void');
    expect((await cup.standingOf(moderator)).points).toBe(0);
  });

  it('forgets the names of the deleted, in what is running and what is over', async () => {
    const mary = await server.account('Mary');
    const { cup: over, pairing } = await started({ Anne: anne, 'Mary Read': mary });
    await over.play(pairing, mary);
    await over.finished();
    const { cup: running } = await started({ Ben: ben, 'Mary Read': mary });
    await mary.request('DELETE', 'me', { password: PASSWORD });
    expect(table(await running.finished())).toEqual([
      ['Ben', 1, 'active'],
      ['Former captain', 0, 'removed'],
    ]);
    expect(table(await over.state())[0]).toEqual(['Former captain', 1, 'active']);
    expect(JSON.stringify(await server.sql('SELECT * FROM tournament_names'))).not.toMatch(/Mary/);
  });

  it.each([
    ['banned', async () => (await server.staff('Admin')).act(`players/${host.id}/ban`)],
    ['deleted', () => host.request('DELETE', 'me', { password: PASSWORD })],
  ])('cancels the lobby of a host who is %s, and lets what is held go on', async (_, remove) => {
    const waiting = await open({ Anne: anne });
    const cleo = await server.guest();
    const { cup: held, pairing, matchId } = await started({ Anne: anne, Ben: ben, Cleo: cleo });
    await host.request('POST', `tournaments/${held.id}/hold`, { held: true });
    const loser = await held.player(pairing.playerIds[0]).watch(matchId);
    await loser.send({ type: 'resign' });
    await held.settled(pairing);
    await remove();
    await waiting.when(({ phase }) => phase === 'cancelled');
    await held.when(({ round }) => round === 2);
  });

  it('takes out a guest who is left behind at a sign-in', async () => {
    const { cup } = await started({ Anne: anne, Ben: ben });
    await ben.request('POST', 'sessions', { name: 'Host', password: PASSWORD });
    expect((await cup.finished()).winners).toMatchObject([{ playerId: anne.id }]);
  });
});

describe('a guest who signs in', () => {
  let account;
  beforeEach(async () => {
    account = await server.account('Bonny');
  });

  async function signIn(guest) {
    const request = { name: 'Bonny', password: PASSWORD, bringMatches: true };
    const { body } = await guest.request('POST', 'sessions', request);
    return new TestPlayer(server, body.player.id, body.token);
  }

  it('keeps their place in a lobby, their match, and a podium of old', async () => {
    await (await started({ Anne: anne, Ben: ben })).cup.playOut();
    const waiting = await open({ Anne: anne });
    const { cup: running, pairing, matchId } = await started({ Anne: anne, Ben: ben });
    await running.begin(pairing);

    const bonny = await signIn(anne);
    const { standings } = await waiting.when((cup) => cup.standings[0].playerId === bonny.id);
    expect(standings).toMatchObject([{ name: 'Anne' }]);
    await running.when(({ pairings }) => pairings[0].playerIds.includes(bonny.id));
    expect((await bonny.watch(matchId)).match.viewerFor(bonny.id)).not.toBe('onlooker');
    await ben.send({ type: 'resign' });
    expect((await running.finished()).winners).toMatchObject([{ playerId: bonny.id }]);
    await until(async () => (await podiumsOf(bonny)).length === 2);
  });

  it('does not go by a name that the account gave up, and that another has taken', async () => {
    const cup = await open({ Anne: anne, Red: account });
    await cup.act('leave', {}, account);
    await cup.join(ben, 'Red');
    await signIn(anne);
    const { standings } = await cup.when((state) => state.standings[0].playerId === account.id);
    expect(standings).toMatchObject([{ name: 'Anne' }, { name: 'Red' }]);
  });

  it('has one entry where both ids had one, even if they were playing each other', async () => {
    const waiting = await open({ Anne: anne, Bonny: account });
    const { cup: running, pairing } = await started({ Anne: anne, Bonny: account });
    await running.begin(pairing);
    await signIn(anne);
    const { standings } = await waiting.when(({ playerCount }) => playerCount === 1);
    expect(standings).toMatchObject([{ playerId: account.id, name: 'Bonny' }]);
    const ended = await running.finished();
    expect(ended.standings.map(({ status }) => status)).toEqual(['active', 'removed']);
    await account.sees('MatchFinished');
  });

  it('keeps the better place where both ids have finished', async () => {
    const { cup, pairing } = await started({ Anne: anne, Bonny: account });
    await cup.play(pairing, anne);
    await cup.finished();
    await signIn(anne);
    await until(async () => (await podiumsOf(account))[0]?.rank === 1);
  });
});

it('replaces the name that a player has in a tournament, when staff rename them', async () => {
  const cup = await open({ Stinker: anne });
  expect(table(await cup.state())).toEqual([['Stinker', 0, 'active']]);
  await (await server.staff('Admin')).act(`players/${anne.id}/rename`, { name: 'Sailor' });
  expect(table(await cup.state())).toEqual([['Sailor', 0, 'active']]);
});

it('puts what they hosted and played into a player’s own data', async () => {
  const { id } = await open({ Teacher: host });
  expect((await host.get('me/export')).account.tournaments).toEqual([
    { id, name: 'Friday cup', hosted: true, playedAs: 'Teacher', status: 'active', rank: null },
  ]);
});

it('does not clear away an idle guest who has an entry, but does one who left the lobby', async () => {
  const cup = await open({ Anne: anne, Ben: ben });
  await ben.request('POST', `tournaments/${cup.id}/leave`);
  server.clock.advance(31 * 24 * 3600);
  await until(async () => (await server.request('GET', `players/${ben.id}`)).status === 404);
  expect((await server.request('GET', `players/${anne.id}`)).status).toBe(200);
  expect(await server.sql('SELECT name FROM tournament_names')).toEqual([{ name: 'Anne' }]);
});
