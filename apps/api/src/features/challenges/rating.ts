import type { Player } from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import { areRivalBots } from '../ratings/bots-ladder';

/** Whether a duel between these two accounts can be rated: both are people, or bots of different owners. */
export async function canBeRated(
  manager: EntityManager,
  one: Player,
  other: Player,
): Promise<boolean> {
  return (!one.bot && !other.bot) || areRivalBots(manager, [one.id, other.id]);
}
