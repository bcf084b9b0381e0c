import type { Player } from '@battleship/contracts';
import { refuse, type Match, type Seat } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { Refused } from '../../ground/refusals';
import { areNamesAlike } from '../../identity/names/alike-names';
import { CaptainNameRow } from './captain-name.entity';

const NAME_TAKEN = refuse('name-taken.in-room');

/** The name that a player had in this seat, or else their latest, among one party's names. */
export function nameAmong(
  rows: readonly CaptainNameRow[],
  playerId: string | null,
  seat?: Seat,
): string | undefined {
  const own = rows.filter((row) => row.playerId === playerId).sort((a, b) => b.entry - a.entry);
  return (own.find((row) => row.seat === seat) ?? own[0])?.name;
}

/** One who was removed from the battle keeps the name that they had there, beside the new one. */
async function storeName(
  manager: EntityManager,
  matchId: string,
  match: Match,
  rows: readonly CaptainNameRow[],
  { playerId, name }: { playerId: string; name: string },
): Promise<void> {
  const lost = match.captains.find(({ former }) => former?.occupant.playerId === playerId)?.seat;
  const old = lost === undefined ? undefined : nameAmong(rows, playerId, lost);
  const names = [
    ...(old === undefined ? [] : [{ seat: lost, name: old }]),
    { seat: match.captainOf(playerId)?.seat ?? null, name },
  ];
  const next = Math.max(-1, ...rows.map(({ entry }) => entry)) + 1;
  await manager.delete(CaptainNameRow, { matchId, playerId });
  await manager.insert(
    CaptainNameRow,
    names.map((named, index) => ({ matchId, entry: next + index, playerId, ...named })),
  );
}

/**
 * Names somebody who has just joined a party or begun to wait, distinctly from the others there. A
 * name that they chose is refused if it is taken. With none they go by their own, and a number if need be.
 */
export async function nameCaptain(
  manager: EntityManager,
  matchId: string,
  match: Match,
  player: Player,
  chosen?: string,
): Promise<void> {
  if (match.policy.host === 'captain') return;
  const rows = await manager.findBy(CaptainNameRow, { matchId });
  const others = [...match.people, ...match.requests.filter(({ seat }) => seat === null)]
    .filter(({ playerId }) => playerId !== player.id)
    .flatMap(({ playerId, seat }) => nameAmong(rows, playerId, seat ?? undefined) ?? []);
  const isTaken = (name: string): boolean => others.some((other) => areNamesAlike(other, name));
  if (chosen !== undefined && isTaken(chosen)) throw new Refused(NAME_TAKEN);
  let name = chosen ?? player.name;
  for (let number = 2; isTaken(name); number++) name = `${player.name} ${number}`;
  await storeName(manager, matchId, match, rows, { playerId: player.id, name });
}

/** Whoever asks for a seat back is to go by the name that it has. */
export async function nameClaimant(
  manager: EntityManager,
  matchId: string,
  match: Match,
  player: Player,
  holderId: string,
): Promise<void> {
  const rows = await manager.findBy(CaptainNameRow, { matchId });
  const name = nameAmong(rows, holderId, match.captainOf(holderId)?.seat) ?? player.name;
  await storeName(manager, matchId, match, rows, { playerId: player.id, name });
}

/** Everybody takes their latest name into the next round. */
export async function carryNames(manager: EntityManager, from: string, to: string): Promise<void> {
  const rows = await manager.find(CaptainNameRow, {
    where: { matchId: from },
    order: { entry: 'ASC' },
  });
  for (const { entry, playerId, name } of new Map(rows.map((row) => [row.playerId, row])).values())
    await manager.insert(CaptainNameRow, { matchId: to, entry, seat: null, playerId, name });
}
