import type { NewTournament, TournamentDetails } from '@battleship/contracts';
import { seededRandom } from '@battleship/engine';
import { playOut } from '../harness/play-match';
import { must, type ToolPlayer } from '../harness/tool-player';
import { until } from '../harness/until';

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
export async function playTournaments(
  host: ToolPlayer,
  players: readonly ToolPlayer[],
): Promise<void> {
  await play(host, players.slice(-7), {
    name: 'Harbour Cup',
    format: 'knockout',
    thirdPlace: true,
  });
  await play(host, players, { name: 'Friday Swiss', format: 'swiss', rounds: 5 }, 2);
}
