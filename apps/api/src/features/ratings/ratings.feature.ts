import type { Feature } from '../../play/feature';
import { withBotsLadder } from './bots-ladder';
import { STANDINGS_CHECK } from './check-standings';
import { withDailyLimit } from './daily-limit';
import { MendRatings1798600300000 } from './migrations/1798600300000-mend-ratings';
import { withRatings } from './ratings';
import { StandingRow } from './standing.entity';
import { refreshStandings } from './standings';

export const RATINGS: Feature = {
  entities: [StandingRow],
  migrations: [MendRatings1798600300000],
  amendments: [withBotsLadder, withDailyLimit, withRatings],
  projections: [({ manager, newResultsFor }) => refreshStandings(manager, ...newResultsFor)],
  checks: [STANDINGS_CHECK],
  playerData: { merge: (manager, from, to) => refreshStandings(manager, from, to) },
};
