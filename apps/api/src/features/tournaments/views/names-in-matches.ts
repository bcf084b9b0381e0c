import type { EntityManager } from 'typeorm';
import { EntrantNameRow, TournamentMatchRow } from '../log/tournament.entity';

interface NameInMatch {
  readonly matchId: string;
  readonly playerId: string;
  readonly name: string;
}

/** What these players are called in the tournaments that any of these matches belong to. */
export async function namesInMatches(
  manager: EntityManager,
  matchIds: readonly string[],
  playerIds: readonly string[],
): Promise<NameInMatch[]> {
  if (matchIds.length === 0 || playerIds.length === 0) return [];
  return manager
    .createQueryBuilder(TournamentMatchRow, 'm')
    .innerJoin(EntrantNameRow, 'n', 'n.tournamentId = m.tournamentId')
    .select('m.matchId', 'matchId')
    .addSelect('n.playerId', 'playerId')
    .addSelect('n.name', 'name')
    .where('m.matchId IN (:...matchIds) AND n.playerId IN (:...playerIds)', { matchIds, playerIds })
    .getRawMany<NameInMatch>();
}
