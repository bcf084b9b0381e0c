import type { Match, Seat } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import type { Projection } from '../../play/commands/recorder';
import { hasBlocked } from '../people/blocks';
import { deliver, removeItems, retract } from './delivery';
import { recipientsIn } from './recipients';

/** Whose offer could be taken up now. */
function offering({ outcome, rematchId, captains }: Match): Seat | undefined {
  if (!outcome || rematchId !== null) return undefined;
  return captains.find(({ wantsRematch }) => wantsRematch)?.seat;
}

/** An offer is in the rival's inbox for as long as it stands. */
export const followRematchOffer: Projection = async ({ manager, matchId, before, after }) => {
  const [was, seat] = [offering(before.match), offering(after.match)];
  if (was === seat) return;
  if (was !== undefined) await retract(manager, 'rematch', matchId);
  if (seat === undefined) return;
  const offer = { type: 'rematch', subject: matchId, matchId, at: after.match.updatedAt } as const;
  for (const { captain, playerId, otherId } of await recipientsIn(manager, after.match)) {
    if (captain.seat === seat || otherId === undefined) continue;
    if (!(await hasBlocked(manager, playerId, otherId)))
      await deliver(manager, playerId, { ...offer, otherId });
  }
};

/** Part of a write: takes a player's offers out of one inbox, or out of all. */
export function removeOffersFrom(
  manager: EntityManager,
  otherId: string,
  playerId?: string,
): Promise<void> {
  return removeItems(manager, { type: 'rematch', otherId, ...(playerId && { playerId }) });
}
