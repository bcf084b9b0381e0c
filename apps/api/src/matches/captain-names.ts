import { nameKey, type Player } from '@battleship/contracts';
import { refuse, type Match } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { Refused } from '../server/refusals';
import { CaptainNameRow } from './captain-name.entity';

/**
 * Names a captain who has just joined a party, distinctly from the others there. A name that they
 * chose is refused if it is taken. With none they go by their own, and a number if need be.
 */
export async function nameCaptain(
  manager: EntityManager,
  matchId: string,
  match: Match,
  player: Player,
  chosen?: string,
): Promise<void> {
  const seat = match.captainOf(player.id)?.seat;
  if (!match.format.sharedScreen || seat === undefined) return;
  const others = (await manager.findBy(CaptainNameRow, { matchId })).filter(
    (row) => row.seat !== seat && match.findCaptain(row.seat)?.playerId === row.playerId,
  );
  const isTaken = (name: string): boolean =>
    others.some((row) => nameKey(row.name) === nameKey(name));
  if (chosen !== undefined && isTaken(chosen)) {
    throw new Refused(refuse('name-taken', 'Somebody in this room has that name. Choose another.'));
  }
  let name = chosen ?? player.name;
  for (let number = 2; isTaken(name); number++) name = `${player.name} ${number}`;
  await manager.upsert(CaptainNameRow, { matchId, seat, playerId: player.id, name }, [
    'matchId',
    'seat',
  ]);
}
