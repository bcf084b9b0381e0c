import { PlayerRow } from '../../identity/players/player.entity';
import { type ReadModelCheck, difference } from '../../play/read-models/read-model-check';
import { StandingRow } from './standing.entity';
import { dueStandings, ratingAmong, refreshStandings } from './standings';

const checkPlayer: ReadModelCheck['check'] = async (manager, playerId) => {
  const byBoard = (rows: StandingRow[]): StandingRow[] =>
    rows.sort((a, b) => a.board.localeCompare(b.board));
  const stored = await manager.findBy(StandingRow, { playerId });
  const due = await dueStandings(manager, playerId);
  const fault =
    difference('standings', byBoard(stored), byBoard(due)) ??
    difference('players', await manager.findBy(PlayerRow, { id: playerId }), [
      { rating: ratingAmong(due) },
    ]);
  return fault === null
    ? null
    : { text: `Player ${playerId}: ${fault}`, mend: () => refreshStandings(manager, playerId) };
};

export const STANDINGS_CHECK: ReadModelCheck = {
  what: 'players',
  ids: `SELECT player_id AS id FROM standings UNION SELECT id FROM players WHERE rating IS NOT NULL
  UNION SELECT player_id FROM seats WHERE player_id IS NOT NULL AND result IS NOT NULL`,
  check: checkPlayer,
};
