import type { Player } from '@battleship/contracts';

/** Finds the seats that a player's figures come from. What a person's API tokens did is not their own. */
export function ownSeatsOf({ id, bot }: Player): { playerId: string; bot: boolean } {
  return { playerId: id, bot: bot ?? false };
}
