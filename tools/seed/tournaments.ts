import { HttpClient } from '@battleship/client';
import type { NewTournament, TournamentDetails } from '@battleship/contracts';
import { seededRandom } from '@battleship/engine';
import { playOut } from '../harness/play-match';
import { ServerProcess } from '../harness/server-process';
import { must, ToolPlayer } from '../harness/tool-player';
import { until } from '../harness/until';
import { ACCOUNTS, ADMIN } from './world';

const random = seededRandom(2);

/** With `lastRound` it is held after that one, since a round with nobody there would be forfeited. */
async function play(
  host: ToolPlayer,
  players: readonly ToolPlayer[],
  settings: Omit<NewTournament, 'preset'>,
  lastRound = Infinity,
): Promise<void> {
  const { id, code } = must(
    await host.createTournament({ ...settings, listed: true, breakSeconds: 0 }),
  );
  for (const player of players) must(await player.joinTournament(code));
  must(await host.startTournament(id));
  const begun = new Set<string>();
  const isDone = ({ phase, round, pairings }: TournamentDetails): boolean =>
    phase !== 'running' ||
    (round === lastRound &&
      pairings.filter((pairing) => pairing.round === round && pairing.result !== 'playing')
        .length === Math.ceil(players.length / 2));
  await until(`${settings.name} had been played`, async () => {
    const tournament = must(await host.tournament(id));
    for (const { round, matchId, playerIds } of tournament.pairings) {
      if (!matchId || begun.has(matchId)) continue;
      begun.add(matchId);
      if (round === lastRound)
        must(
          await host.call('POST tournaments/:id/hold', { params: { id }, body: { held: true } }),
        );
      const two = players.filter((player) => playerIds.includes(player.id));
      await Promise.all(two.map((player) => playOut(player, matchId, Infinity, random)));
    }
    return isDone(tournament);
  });
}

/** A knockout that has finished, and a Swiss that its host, the admin, holds between two rounds. */
export async function playTournaments(folder: string, password: string): Promise<void> {
  const server = await ServerProcess.start(folder);
  const signIn = async (name: string): Promise<ToolPlayer> =>
    new ToolPlayer(
      server.url,
      must(await new HttpClient({ url: server.url }).signIn({ name, password })),
    );
  const host = await signIn(ADMIN);
  const players = await Promise.all(ACCOUNTS.slice(-9).map(signIn));
  await play(host, players.slice(-7), {
    name: 'Harbour Cup',
    format: 'knockout',
    thirdPlace: true,
  });
  await play(host, players, { name: 'Friday Swiss', format: 'swiss', rounds: 5 }, 2);
  await server.stop();
}
