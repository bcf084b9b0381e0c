import { addDays, earliestToday, seededRandom, utcDate } from '@battleship/engine';
import { playOut } from '../harness/play-match';
import { must, type ToolPlayer } from '../harness/tool-player';

const random = seededRandom(3);

async function hunt(player: ToolPlayer, date: string): Promise<void> {
  const { id } = must(await player.call('POST daily', { body: { date } }));
  await playOut(player, id, Infinity, random);
}

/**
 * Today's histogram, a streak if yesterday is still today somewhere, and a day of the archive. The
 * admin follows the hunters, and has today's hunt still to play.
 */
export async function playHunts(admin: ToolPlayer, players: readonly ToolPlayer[]): Promise<void> {
  const now = Date.now();
  for (const date of new Set([earliestToday(now), utcDate(now)]))
    await Promise.all(players.map((player) => hunt(player, date)));
  await hunt(admin, addDays(utcDate(now), -3));
  for (const { id: playerId } of players.slice(0, 3))
    must(await admin.call('PUT me/follows/:playerId', { params: { playerId } }));
}
