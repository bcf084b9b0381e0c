import type { HuntState, OwnHunt } from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import { EventRow } from '../../../ground/storage/event.entity';
import { HuntRow } from '../../../play/read-models/hunt.entity';

/** A plain shot writes no row, so those of an unfinished hunt are counted in its log. */
async function withShotsSoFar(manager: EntityManager, hunt: HuntRow): Promise<HuntRow> {
  if (hunt.ending !== null) return hunt;
  const shots = await manager.countBy(EventRow, { matchId: hunt.matchId, type: 'ShotFired' });
  return Object.assign(new HuntRow(), hunt, { shots });
}

const byId = (a: HuntRow, b: HuntRow): number => (a.matchId < b.matchId ? -1 : 1);

/**
 * Of one player's hunts of one date, the first to end, other than a spare one. Whatever they did later
 * is a second try, maybe knowing the fleet. Of two that ended at the same moment it is the worse.
 */
export function firstEnded(hunts: readonly HuntRow[]): HuntRow | undefined {
  const sank = ({ ending }: HuntRow): number => Number(ending === 'sunk');
  return hunts
    .filter(({ ending, voided }) => ending === 'sunk' || ending === 'given-up' || voided)
    .sort(
      (a, b) =>
        (a.finishedAt ?? 0) - (b.finishedAt ?? 0) ||
        sank(a) - sank(b) ||
        b.shots - a.shots ||
        byId(a, b),
    )[0];
}

/**
 * Of one player's hunts of one date, the one that is theirs, with its shots so far: the first that
 * ended, or else the unfinished one with the most shots. Only a merge brings more than one.
 */
export async function ownAmong(
  manager: EntityManager,
  hunts: readonly HuntRow[],
): Promise<HuntRow | null> {
  const ended = firstEnded(hunts);
  if (ended) return ended;
  const others: HuntRow[] = [];
  for (const hunt of hunts) others.push(await withShotsSoFar(manager, hunt));
  const isClosed = ({ ending }: HuntRow): number => Number(ending === 'closed');
  others.sort((a, b) => isClosed(a) - isClosed(b) || b.shots - a.shots || byId(a, b));
  return others[0] ?? null;
}

export async function findOwnHunt(
  manager: EntityManager,
  playerId: string,
  date: string,
): Promise<HuntRow | null> {
  return ownAmong(manager, await manager.findBy(HuntRow, { playerId, date }));
}

function stateOf({ ending, voided }: HuntRow): HuntState {
  if (ending === null) return 'hunting';
  return voided || ending === 'closed' ? 'void' : ending;
}

export function toOwnHunt(hunt: HuntRow): OwnHunt {
  const { matchId, shots, onTime, voided } = hunt;
  return { matchId, state: stateOf(hunt), shots, isOnTime: onTime && !voided };
}

/** In the order in which their dates first come. */
export function byDate(hunts: readonly HuntRow[]): Map<string, HuntRow[]> {
  const days = new Map<string, HuntRow[]>();
  for (const hunt of hunts) days.set(hunt.date, [...(days.get(hunt.date) ?? []), hunt]);
  return days;
}
