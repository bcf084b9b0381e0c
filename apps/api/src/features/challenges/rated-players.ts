import type { RatedPlayer } from '@battleship/contracts';
import { ladderFor, type PresetName } from '@battleship/engine';
import { In, type EntityManager } from 'typeorm';
import { findPlayers } from '../../identity/players/find-players';
import { toPlayer } from '../../identity/players/player.entity';
import { shownRating } from '../ratings/ratings';
import { StandingRow } from '../ratings/standing.entity';

/** Looks up some players, each with the rating that a duel under a preset would move. */
export async function ratedPlayers(
  manager: EntityManager,
  ids: readonly string[],
): Promise<(id: string, preset: PresetName, isSlow?: boolean) => RatedPlayer | undefined> {
  const players = await findPlayers(manager, ids);
  const standings =
    players.size > 0
      ? await manager.findBy(StandingRow, { playerId: In([...players.keys()]) })
      : [];
  return (id, preset, isSlow) => {
    const row = players.get(id);
    if (!row) return undefined;
    const board = ladderFor(preset, row.ownerId !== null, isSlow);
    const standing = standings.find((known) => known.playerId === id && known.board === board);
    return { ...toPlayer(row), ...shownRating(row, standing) };
  };
}
