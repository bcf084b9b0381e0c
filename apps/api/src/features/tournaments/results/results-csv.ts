import type { TournamentFormat, TournamentStanding } from '@battleship/contracts';
import { asText, csvHeading, csvLines, type Columns } from '../../../ground/http/csv';

const SCORE: Columns<TournamentStanding> = {
  rank: ({ rank }) => rank,
  name: ({ name }) => asText(name),
  points: ({ points }) => points,
  wins: ({ wins }) => wins,
  losses: ({ losses }) => losses,
};

const SONNEBORN_BERGER: Columns<TournamentStanding> = {
  sonneborn_berger: ({ sonnebornBerger = 0 }) => sonnebornBerger,
};

const BY_FORMAT: Readonly<Record<TournamentFormat, Columns<TournamentStanding>>> = {
  arena: {},
  swiss: { buchholz: ({ buchholz = 0 }) => buchholz, ...SONNEBORN_BERGER },
  knockout: { seed: ({ seed }) => seed ?? '' },
  'round-robin': SONNEBORN_BERGER,
};

const ENTRY: Columns<TournamentStanding> = {
  status: ({ status }) => status,
  player_id: ({ playerId }) => playerId,
};

/** A heading, and a line for each player, best first. */
export function resultsCsv(
  format: TournamentFormat,
  standings: readonly TournamentStanding[],
): string {
  const columns = { ...SCORE, ...BY_FORMAT[format], ...ENTRY };
  return csvHeading(columns) + csvLines(columns, standings);
}

/** Only words and hyphens, so that it is no path, and no name that a system keeps for itself. */
export function resultsFileName(tournamentName: string): string {
  const words = tournamentName.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  // Most file systems allow 255 bytes, and a character may take four.
  const start = Array.from(['battleship', ...words].join('-')).slice(0, 60);
  return `${start.join('')}.csv`;
}
