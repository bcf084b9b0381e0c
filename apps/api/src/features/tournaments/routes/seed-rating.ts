import type { Player } from '@battleship/contracts';
import { LADDERS, ladderFor, type PresetName } from '@battleship/engine';
import { In, type EntityManager } from 'typeorm';
import { NEW_RATING } from '../../ratings/deviation';
import { StandingRow } from '../../ratings/standing.entity';

/**
 * What a player is seeded by: their rating under these rules or, with none yet, their other one. Otherwise a
 * club that plays Classic would be seeded for Sprint by who joined first. A guest is seeded as a new account is.
 */
export async function seedRatingOf(
  manager: EntityManager,
  { id: playerId, bot }: Pick<Player, 'id' | 'bot'>,
  preset: PresetName,
): Promise<number> {
  const ratings = await manager.findBy(StandingRow, { playerId, board: In(LADDERS) });
  const rating = ratings.find(({ board }) => board === ladderFor(preset, bot)) ?? ratings[0];
  return Math.round(rating?.score ?? NEW_RATING.mu);
}
