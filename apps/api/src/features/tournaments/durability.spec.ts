import { outcome } from '../../../testing/challenges';
import { useLog } from '../../../testing/log';
import { until, useServer } from '../../../testing/test-server';
import { hostTournament } from '../../../testing/tournaments';
import { Tasks } from '../../ground/tasks/tasks';
import { Openings } from '../../play/commands/openings';

const server = useServer();
const log = useLog();

/** From now on nothing follows a commit, as if the process had been killed just after each. */
const stopTasks = () => server.running.app.get(Tasks).onModuleDestroy();
const count = async (rows) => (await server.sql(`SELECT 1 FROM ${rows}`)).length;

it('goes on after a restart in mid-round, with a result that it had not taken yet', async () => {
  const cup = await hostTournament(server, { format: 'swiss', rounds: 2 }, 4);
  await cup.start();
  const [ended, inPlay] = await cup.live(2);
  const [[loser, winner], [first, second]] = [await cup.begin(ended), await cup.begin(inPlay)];
  await stopTasks();
  await loser.send({ type: 'resign' });
  expect(await cup.live()).toHaveLength(2);
  await server.running.stop();
  server.clock.advance(3600);
  await server.start();

  expect(await cup.settled(ended)).toMatchObject({ result: 'played', winnerId: winner.id });
  await first.watch();
  await first.send({ type: 'resign' });
  expect(await cup.settled(inPlay)).toMatchObject({ result: 'played', winnerId: second.id });
  expect((await cup.playOut()).pairings).toHaveLength(4);
  expect(await server.faults()).toEqual([]);
});

it('pairs a large round in a thread, shows only open matches, and opens and ends the rest after a restart', async () => {
  const cup = await hostTournament(server, { format: 'swiss', rounds: 3 }, 80);
  await stopTasks();
  await cup.start();
  expect([(await cup.live()).length, await count('matches')]).toEqual([36, 36]);
  await server.restart();
  const live = await cup.live(40);
  expect(new Set(live.flatMap(({ playerIds }) => playerIds)).size).toBe(80);
  expect(await count('matches')).toBe(40);

  const last = cup.players.at(-1);
  const overview = await cup.overview(last);
  expect(overview).toMatchObject({ liveCount: 40, pages: 2, me: { playerId: last.id } });
  expect([overview.live.length, overview.standings.length]).toEqual([12, 50]);
  expect((await last.get(`tournaments/${cup.id}/overview?page=9`)).standings).toHaveLength(30);

  await stopTasks();
  await cup.act('end');
  expect(await count('matches WHERE finished_at IS NULL')).toBe(40);
  await server.restart();
  await until(async () => (await count('matches WHERE finished_at IS NULL')) === 0);
  expect(await server.faults()).toEqual([]);
});

it('opens each match once, though a write fails half way through them', async () => {
  const cup = await hostTournament(server, { format: 'round-robin' }, 6);
  const openings = server.running.app.get(Openings);
  const pairAll = openings.pairAll.bind(openings);
  jest.spyOn(openings, 'pairAll').mockImplementationOnce(async (manager, requests) => {
    await pairAll(manager, requests);
    throw new Error('For the test');
  });
  await cup.act('start');
  await server.asTimePasses(cup.live(3));
  expect(log.text).toContain('For the test');
  expect(await count('matches')).toBe(3);
  expect(await server.faults()).toEqual([]);
});

it('charges neither an arena nor a break for an outage', async () => {
  const arena = await hostTournament(server, { format: 'arena', minutes: 5 }, 2);
  const swiss = await hostTournament(server, { format: 'round-robin', breakSeconds: 60 }, 3);
  await swiss.start();
  await swiss.play((await swiss.live())[0]);
  await arena.start();
  await server.running.stop();
  server.clock.advance(3600);
  await server.start();
  const now = server.clock.now();
  expect(await arena.overview()).toMatchObject({ phase: 'running', endsAt: now + 300_000 });
  expect(await swiss.overview()).toMatchObject({ round: 1, nextRoundAt: now + 60_000 });
  server.clock.advance(60);
  expect(await swiss.live()).toMatchObject([{ round: 2 }]);
});

it('settles a pairing whose match is damaged, if the host has not', async () => {
  const cup = await hostTournament(server, { format: 'swiss', rounds: 1 }, 4);
  await cup.start();
  const [decided, left] = await cup.live(2);
  await server.unprotectEvents();
  await server.sql("UPDATE events SET data = '{' WHERE version = 2");
  await server.restart();
  const decision = { pairingId: decided.id, winnerId: decided.playerIds[0] };
  expect(await outcome(cup.act('decide', decision))).toBe('200');
  server.clock.advance(600);
  expect(await cup.settled(left)).toMatchObject({ result: 'decided', winnerId: null });
  expect((await cup.state()).phase).toBe('finished');
});

it('refuses to change its log, and confines damage to the one tournament', async () => {
  const [cup, other] = [
    await hostTournament(server, { format: 'arena' }, 2),
    await hostTournament(server, { format: 'knockout' }, 2),
  ];
  const damage = `UPDATE tournament_events SET data = '{}' WHERE tournament_id = '${cup.id}' AND version = 2`;
  for (const change of [damage, 'DELETE FROM tournament_events'])
    await expect(server.sql(change)).rejects.toThrow('append-only');
  const trigger = server.databaseUrl ? 'no_change ON tournament_events' : 'no_update';
  await server.sql(`DROP TRIGGER tournament_events_${trigger}`);
  await server.sql(damage);
  await server.restart();
  expect(await outcome(cup.act('start'))).toBe('409 tournament-damaged');
  expect(log.text).toContain('event 2 cannot be read');
  expect((await cup.host.get('me/tournaments')).tournaments).toHaveLength(1);
  expect((await (await other.start()).playOut()).phase).toBe('finished');
});

it('keeps its weapons through a restart, and takes sonar for a captain’s own move', async () => {
  const settings = { format: 'knockout', preset: 'advanced', rules: { clockSeconds: 30 } };
  const tournament = await hostTournament(server, settings, 2);
  await server.restart();
  await tournament.start();
  const [pairing] = await tournament.live();
  const players = pairing.playerIds.map((id) => tournament.player(id));
  await Promise.all(players.map((player) => player.watch(pairing.matchId)));
  await Promise.all(players.map((player) => player.deploy()));
  for (const player of players) {
    await until(() => player.isToMove);
    expect(await player.send({ ...player.aim(), weapon: 'sonar' })).toMatchObject({ ok: true });
  }
  await players[0].send({ type: 'resign' });
  expect(await players[0].sees('MatchFinished')).toMatchObject({ winner: 1 });
  expect(await tournament.settled(pairing)).toMatchObject({ winnerId: players[1].id });
});
