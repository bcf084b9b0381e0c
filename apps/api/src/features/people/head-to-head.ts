import type { HeadToHead } from '@battleship/contracts';
import { policyOf, PRESET_NAMES, PRESETS } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import type { PlayerRow } from '../../identity/players/player.entity';

const DUEL_PRESETS = PRESET_NAMES.filter(
  (name) => policyOf(PRESETS[name].format).contest === 'duel',
)
  .map((name) => `'${name}'`)
  .join();

/**
 * A seat with a result against people, as `seats_by_result` lists them. One that a person's token took
 * is not the person's own.
 */
function counts(seat: string, { ownerId }: PlayerRow): string {
  const isOwn = ownerId === null ? `AND NOT ${seat}.bot` : '';
  return `${seat}.result IS NOT NULL AND ${seat}.against IS NULL ${isOwn}`;
}

export async function headToHead(
  manager: EntityManager,
  player: PlayerRow,
  other: PlayerRow,
): Promise<HeadToHead> {
  if (player.id === other.id) return { won: 0, lost: 0 };
  // CROSS JOIN keeps SQLite to this order, in which only the matches that both played are looked up.
  const [tally] = await manager.query<{ won: unknown; lost: unknown }[]>(
    `SELECT COUNT(*) FILTER (WHERE s.result = 'won') AS won, COUNT(*) FILTER (WHERE s.result = 'lost') AS lost
     FROM seats s CROSS JOIN seats r CROSS JOIN matches m
     WHERE s.player_id = $1 AND ${counts('s', player)}
       AND r.player_id = $2 AND r.match_id = s.match_id AND ${counts('r', other)}
       AND m.id = r.match_id AND m.preset IN (${DUEL_PRESETS})`,
    [player.id, other.id],
  );
  return { won: Number(tally?.won), lost: Number(tally?.lost) };
}
