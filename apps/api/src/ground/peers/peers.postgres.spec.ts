import { MatchesService } from '../../play/commands/matches.service';
import { SCHEMA } from '../../roof/features';
import { Database } from '../storage/database';
import { PASSWORD, until, useServer } from '../../../testing/test-server';
import { useLog } from '../../../testing/log';
import { createDatabase, dropDatabase, nameIn, onCluster } from '../../../testing/test-database';
import { Peers } from './peers';

const east = useServer({ rateLimits: true });
useLog();
let west;
beforeEach(async () => (west = await east.twin()));

const peersOf = (server) => server.running.app.get(Peers);
const loseNotesOf = (server) => jest.spyOn(peersOf(server), 'tell').mockReturnValue();
const connected = (player) => player.all('presence').at(-1)?.connected.length;

/** One captain on each server, in the order in which they fire. */
async function apart(request) {
  const players = await east.battle(request, [await east.guest(), await west.guest()]);
  await until(() => players.every((player) => connected(player) === 2));
  return players;
}

it('commits durably, and migrates once for servers that start together', async () => {
  await onCluster(`ALTER DATABASE ${nameIn(east.databaseUrl)} SET synchronous_commit = off`);
  await east.restart();
  expect(await east.sql('SHOW synchronous_commit')).toEqual([{ synchronous_commit: 'on' }]);
  const databaseUrl = await createDatabase();
  const databases = await Promise.all([0, 1, 2].map(() => Database.open({ databaseUrl }, SCHEMA)));
  const names = (await databases[0].read.query('SELECT name FROM migrations')).map(
    ({ name }) => name,
  );
  expect(names).toEqual([...new Set(names)]);
  await Promise.all(databases.map((database) => database.close()));
  await dropDatabase(databaseUrl);
});

it('plays a duel across two servers, and rewinds it from either', async () => {
  const players = await apart({ preset: 'skirmish' });
  const toVersion = players[0].match.version;
  await Promise.all(players.map((player) => player.fight()));
  const admin = await west.staff('Admin');
  expect((await admin.get('admin/overview')).online.count).toBe(2);
  await admin.act(`matches/${players[0].matchId}/rewind`, { toVersion });
  for (const player of players) {
    await player.sees('MatchRewound');
    expect(player.events).toEqual(await player.storedEvents());
  }
  expect(await east.faults()).toEqual([]);
});

it('catches up a stale cache before it refuses, and knows a command that the other applied', async () => {
  const [first, second] = await east.battle({ preset: 'classic' });
  const roaming = Object.assign(await second.at(west).connect(), { matchId: second.matchId });
  await roaming.storedEvents();
  await first.send(first.aim());
  await until(() => second.isToMove);
  const shot = { ...second.aim(), commandId: 'sent-to-both' };
  const replies = await Promise.all([roaming.send(shot), second.send(shot)]);
  expect(replies).toEqual(Array(2).fill({ ok: true, version: shot.turn + 2 }));
});

it('heals from the database when every note is lost, the last included', async () => {
  [east, west].forEach(loseNotesOf);
  const [first, second] = await apart({ preset: 'classic' });
  await first.send({ type: 'resign' });
  await second.sees('MatchFinished');

  const [anne, mary] = [
    await (await east.account('Anne')).connect(),
    await (await west.account('Mary')).connect(),
  ];
  for (const player of [anne, mary]) await player.socket.emitWithAck('seek', {});
  expect(await east.asTimePasses(anne.hears('paired'))).toEqual(await mary.hears('paired'));

  await (await east.staff('Admin')).act(`players/${mary.id}/ban`);
  expect((await mary.hears('dismissed')).code).toBe('banned');
  await until(() => mary.socket.disconnected);
});

it('lets each deadline and AI turn take effect once', async () => {
  const [player] = await east.battle(
    { preset: 'classic', ai: ['officer'], rules: { clockSeconds: 30 } },
    1,
  );
  const there = await player.at(west).watch(player.matchId);
  east.clock.advance(30);
  await until(() => [player, there].every(({ match }) => match.captain(1).shots === 1));
  await player.send(player.aim());
  await until(() => [player, there].every(({ match }) => match.captain(1).shots === 2));
  const shots = (await there.storedEvents()).filter(({ type }) => type === 'ShotFired');
  expect(shots.map(({ seat, auto }) => [seat, auto ?? false])).toEqual([
    [0, true],
    [1, false],
    [0, false],
    [1, false],
  ]);
});

it('passes a suggestion on to an ally on the other server, and to no rival there', async () => {
  const players = [await east.guest(), await west.guest(), await west.guest()];
  const [anne, ally, rival] = await east.battleInSides([0, 0, 1], players);
  const suggestion = { matchId: anne.matchId, target: 2, square: { row: 1, col: 2 } };
  anne.socket.emit('suggest', suggestion);
  expect(await ally.hears('suggest')).toEqual({ ...suggestion, seat: 0 });
  await rival.unwatch();
  expect(rival.all('suggest')).toEqual([]);
});

it('passes on the crosshair, signals and news, and skips nobody who is on the other server', async () => {
  const [first, second] = await apart({ preset: 'party' });
  await second.socket.emitWithAck('follow', {});
  const { matchId } = first;
  const {
    target,
    squares: [square],
  } = first.aim();
  first.socket.emit('aim', { matchId, target, square });
  await first.socket.emitWithAck('signal', { matchId, signal: 'oops' });
  expect([await second.hears('aim'), await second.hears('signal')]).toMatchObject([
    { square },
    { signal: 'oops' },
  ]);

  east.clock.advance(11);
  expect((await first.send(first.aim())).ok).toBe(true);
  expect(await second.hears('news')).toMatchObject({ matchId });
  first.socket.close();
  await until(() => connected(second) === 1);
});

it('counts a server’s players as away once its heartbeat has stopped', async () => {
  const players = await apart({ preset: 'classic' });
  const silent = peersOf(west);
  jest.spyOn(silent.roster, 'beat').mockResolvedValue();
  const left = players.find(({ server }) => server === east);
  await until(() => connected(left) === 1);
  silent.roster.beat.mockRestore();
  await until(() => connected(left) === 2);
});

describe('a server that has fallen silent', () => {
  let checks;
  beforeEach(() => (checks = [east, west].map((at) => jest.spyOn(peersOf(at), 'silenceIn'))));

  /** From now on this captain's server neither beats nor acts, as if its process were stopped. */
  async function silence({ server, matchId }) {
    const peers = peersOf(server);
    // A tick that is on its way has found both servers running, and must not arrive in a later minute.
    await Promise.all(checks.flatMap(({ mock }) => mock.results.map(({ value }) => value)));
    for (const at of [east, west]) await at.request('GET', `matches/${matchId}/events`);
    jest.spyOn(peers.roster, 'beat').mockResolvedValue();
    jest.spyOn(server.running.app.get(MatchesService), 'execute').mockResolvedValue({ ok: true });
    const stale =
      "SELECT 1 FROM servers WHERE id = $1 AND seen_at < now() - interval '1.5 seconds'";
    await until(async () => (await east.sql(stale, [peers.id])).length > 0);
  }

  it('costs its captain no turn', async () => {
    const [first, second] = await apart({ preset: 'classic', rules: { clockSeconds: 45 } });
    await silence(first);
    east.clock.advance(45);
    await until(() => second.match.deadline === east.clock.now() + 45_000);
    expect(second.match.hasFired).toBe(false);
  });

  it('costs none when a stored due time comes round either', async () => {
    const players = [await (await east.guest()).connect(), await (await west.guest()).connect()];
    for (const { socket } of players) await socket.emitWithAck('seek', {});
    const [{ matchId }] = await east.asTimePasses(
      Promise.all(players.map((player) => player.hears('paired'))),
    );
    for (const player of players) await player.watch(matchId);
    await Promise.all(players.map((player) => player.deploy()));
    await until(() => players.every((player) => connected(player) === 2));
    const [first, second] = players[0].isToMove ? players : players.toReversed();
    await silence(first);
    // Past the turn's end, and past the time that was stored for both to arrive.
    east.clock.advance(70);
    await until(() => second.match.deadline === east.clock.now() + 45_000);
    expect(second.match.hasFired).toBe(false);
  });
});

it('keeps an empty lobby that a screen shows through the other server', async () => {
  const screen = await west.guest();
  await screen.watch((await screen.create({ preset: 'party' })).id, { as: 'onlooker' });
  const look = async () =>
    (await east.sql("SELECT data FROM tasks WHERE kind = 'empty-room'"))[0].data;
  await east.sql(`UPDATE tasks SET data = '{"wasUnwatched":true}' WHERE kind = 'empty-room'`);
  east.clock.advance(60);
  await until(async () => (await look()) === '{"wasUnwatched":false}');
  expect(screen.match.phase).toBe('lobby');
});

it('pairs each seeker once, wherever they wait', async () => {
  const players = await Promise.all(
    [east, west, east, west].map(async (at) => (await at.guest()).connect()),
  );
  await Promise.all(players.map(({ socket }) => socket.emitWithAck('seek', {})));
  const paired = await east.asTimePasses(
    Promise.all(players.map((player) => player.hears('paired'))),
  );
  expect(new Set(paired.map(({ matchId }) => matchId)).size).toBe(2);
  expect((await east.request('GET', 'matches/live')).body.matches).toHaveLength(2);
});

it('holds roles, sign-outs and the limits on guessing across servers', async () => {
  const [admin, anne] = [await east.staff('Admin'), await (await west.account('Anne')).connect()];
  await admin.act(`players/${anne.id}/role`, { role: 'moderator' });
  expect((await anne.request('GET', 'admin/players')).status).toBe(200);
  await admin.act(`players/${anne.id}/sign-out`);
  await until(() => anne.socket.disconnected);

  const signIn = async (at, n) =>
    (await at.request('POST', 'sessions', { body: { name: `Nobody ${n}`, password: PASSWORD } }))
      .status;
  const statuses = await Promise.all(
    Array.from({ length: 61 }, (_, n) => signIn(n % 2 ? east : west, n)),
  );
  expect(statuses.filter((status) => status !== 401)).toEqual([429]);
});

it('refuses clearly while the database is away, and then plays on', async () => {
  const players = await apart({ preset: 'skirmish' });
  const name = nameIn(east.databaseUrl);
  await onCluster(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
  await onCluster(
    `SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '${name}'`,
  );
  const refusal = { code: 'server-fault', message: expect.stringContaining('database') };
  expect(await players[0].send(players[0].aim())).toMatchObject(refusal);
  expect(await west.request('POST', 'guests')).toMatchObject({ status: 503, body: refusal });

  await onCluster(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
  await Promise.all(players.map((player) => player.fight()));
  expect(players[1].events).toEqual(await players[1].storedEvents());
});

it('goes on with shots, and soon with all else, while a server is frozen in its turn', async () => {
  const [player] = await east.battle({ preset: 'classic' });
  let thaw;
  const frozen = west.database.write(() => new Promise((resolve) => (thaw = resolve)));
  await until(() => thaw);
  const order = [];
  const guest = east.request('POST', 'guests').then(({ status }) => order.push(status));
  order.push((await player.send(player.aim())).ok);
  await guest;
  expect(order).toEqual([true, 201]);
  thaw();
  await expect(frozen).rejects.toThrow();
});
