import { lobbyOf, startedWith } from '../../../../testing/named-entrants';
import { until, useServer } from '../../../../testing/test-server';

// Before the hook that closes the server.
afterEach(async () => expect(await server.faults()).toEqual([]));
const server = useServer();
let admin, host, anne, ben;

beforeEach(async () => {
  [admin, host] = [await server.staff('Admin'), await server.account('Host')];
  [anne, ben] = [await server.guest(), await server.guest()];
});

const started = (settings?, players = { Anne: anne, Ben: ben }) =>
  startedWith(server, host, players, settings);
const firstTurnOf = ({ events }) => events.find(({ type }) => type === 'TurnStarted').version;
const ranksOf = async ({ id }) =>
  (await host.get(`players/${id}/podiums`)).podiums.map(({ rank }) => rank);

describe('a ruling on a tournament’s match', () => {
  it.each([
    ['match', (matchId) => `matches/${matchId}`],
    ['whole career', () => `players/${anne.id}`],
  ])(
    'takes the points of a voided %s away after the finish, and gives them back',
    async (_, path) => {
      const { cup, pairing, matchId } = await started();
      await cup.play(pairing, anne);
      await cup.finished();
      expect(await ranksOf(ben)).toEqual([2]);

      expect((await admin.act(`${path(matchId)}/void`)).status).toBe(200);
      const voided = await cup.when(({ pairings }) => pairings[0].result === 'void');
      expect([voided.pairings[0].winnerId, (await cup.standingOf(anne)).points]).toEqual([null, 0]);
      expect(await ranksOf(ben)).not.toEqual([2]);
      expect(await server.faults()).toEqual([]);

      await admin.act(`${path(matchId)}/unvoid`);
      await cup.when(({ pairings }) => pairings[0].winnerId === anne.id);
      expect([(await cup.standingOf(anne)).points, await ranksOf(ben)]).toEqual([1, [2]]);
    },
  );

  it('does not redraw a bracket', async () => {
    const players = { Anne: anne, Ben: ben, Cleo: await server.guest() };
    const { cup, pairing } = await started({ format: 'knockout' }, players);
    const { winnerId } = await cup.play(pairing);
    const [final] = await cup.live();
    expect(final.playerIds).toContain(winnerId);
    await admin.act(`matches/${pairing.matchId}/void`);
    await cup.when(({ pairings }) => pairings.some(({ result }) => result === 'void'));
    expect(await cup.live()).toEqual([final]);
  });

  it('lets a live match that is rewound decide its pairing', async () => {
    const { cup, pairing, matchId } = await started();
    await cup.begin(pairing);
    const shooter = await until(() => [anne, ben].find((player) => player.isToMove));
    const toVersion = shooter.match.version;
    await shooter.send(shooter.aim());
    expect((await admin.act(`matches/${matchId}/rewind`, { toVersion })).status).toBe(200);
    expect(await cup.live()).toEqual([pairing]);
    await anne.send({ type: 'resign' });
    expect((await cup.finished()).pairings).toMatchObject([{ result: 'played', winnerId: ben.id }]);
  });

  it('leaves the pairing of a finished match as it was, however it ends after a rewind', async () => {
    const { cup, pairing, matchId } = await started();
    await cup.play(pairing, anne);
    await cup.finished();
    const rewind = { toVersion: firstTurnOf(anne) };
    expect((await admin.act(`matches/${matchId}/rewind`, rewind)).status).toBe(200);
    expect(await server.faults()).toEqual([]);
    expect((await anne.send({ type: 'resign' })).ok).toBe(true);
    await until(async () => (await server.sql('SELECT id FROM tournament_queue')).length === 0);
    expect((await cup.state()).pairings).toMatchObject([{ result: 'played', winnerId: anne.id }]);
  });

  it('scores for neither when staff end it', async () => {
    const { cup, pairing } = await started();
    await admin.act(`matches/${pairing.matchId}/end`);
    expect((await cup.finished()).pairings).toMatchObject([{ result: 'decided', winnerId: null }]);
  });
});

it('lists, searches and renames tournaments, with an audit entry', async () => {
  const moderator = await server.staff('Moderator', 'moderator');
  const { cup } = await started({ name: '100% Zoë’s Cup' });
  await lobbyOf(server, admin, {}, { name: 'Staff night' });
  const found = async (query) =>
    (await moderator.get(`admin/tournaments?${query}`)).rows.map(({ name }) => name).sort();
  expect(await found('')).toEqual(['100% Zoë’s Cup', 'Staff night']);
  for (const query of ['q=ZOË', 'q=%25', 'q=host', `q=${cup.id}`, 'phase=running'])
    expect([query, await found(query)]).toEqual([query, ['100% Zoë’s Cup']]);

  const rename = (name, id = cup.id) => moderator.act(`tournaments/${id}/rename`, { name });
  expect((await rename(' ')).body.code).toBe('invalid-input');
  expect((await rename('Spring Cup', 'nothing')).status).toBe(404);
  expect((await rename('Spring Cup')).status).toBe(200);
  expect([(await cup.state()).name, await found('q=spring')]).toEqual([
    'Spring Cup',
    ['Spring Cup'],
  ]);
  expect((await admin.get(`admin/audit?q=${cup.id}`)).rows).toMatchObject([
    {
      action: 'rename-tournament',
      staff: { id: moderator.id },
      player: { id: host.id },
      before: { name: '100% Zoë’s Cup' },
      after: { name: 'Spring Cup' },
    },
  ]);
});

it('cancels a tournament once, ends its matches unrated, and tells their captains why', async () => {
  const [mary, jack] = [await server.account('Mary'), await server.account('Jack')];
  const { cup, pairing } = await started(
    { rated: true, listed: true, rules: {} },
    { Mary: mary, Jack: jack },
  );
  await cup.begin(pairing);
  expect((await admin.act(`tournaments/${cup.id}/cancel`)).status).toBe(200);
  const finish = await mary.sees('MatchFinished');
  expect([finish.closedFor, finish.ratings]).toEqual(['cancelled', undefined]);
  expect([(await cup.state()).phase, (await host.get('tournaments')).total]).toEqual([
    'cancelled',
    0,
  ]);
  expect((await admin.act(`tournaments/${cup.id}/cancel`)).body.code).toBe('nothing-to-do');
  expect((await admin.get('admin/audit')).rows).toMatchObject([
    { action: 'cancel-tournament', before: { phase: 'running' }, after: { phase: 'cancelled' } },
  ]);
});

it('leaves a tournament that an admin plays in, and all its matches, to another admin', async () => {
  const { cup, pairing, matchId } = await started({ format: 'arena' });
  await cup.play(pairing, anne);
  await cup.join(admin);
  const other = await server.staff('Other');
  expect((await admin.get('admin/tournaments')).rows).toMatchObject([{ isOwnCause: true }]);
  expect((await admin.get(`admin/matches/${matchId}`)).mayNot).toEqual(['void', 'rewind']);
  for (const path of [`tournaments/${cup.id}/cancel`, `matches/${matchId}/void`])
    expect([path, (await admin.act(path)).body.code]).toEqual([path, 'own-match']);
  expect((await admin.act(`players/${anne.id}/void`)).body).toEqual({
    matches: 0,
    leftToOthers: 1,
  });
  expect((await other.act(`tournaments/${cup.id}/cancel`)).status).toBe(200);
});
