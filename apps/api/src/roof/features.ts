import { ACCOUNTS } from '../features/accounts/accounts.feature';
import { ADMIN } from '../features/admin/admin.feature';
import { BACKUPS } from '../features/backups/backups.feature';
import { BOTS } from '../features/bots/bots.feature';
import { CHALLENGES } from '../features/challenges/challenges.feature';
import { DAILY } from '../features/daily/daily.feature';
import { DRILLS } from '../features/drills/drills.feature';
import { HEALTH } from '../features/health/health.feature';
import { INBOX } from '../features/inbox/inbox.feature';
import { INSIGHTS } from '../features/insights/insights.feature';
import { LAYOUTS } from '../features/layouts/layouts.feature';
import { LOBBY } from '../features/lobby/lobby.feature';
import { MATCHES } from '../features/matches/matches.feature';
import { METRICS } from '../features/metrics/metrics.feature';
import { PEOPLE } from '../features/people/people.feature';
import { PREVIEWS } from '../features/previews/previews.feature';
import { PUSH } from '../features/push/push.feature';
import { QUICK_MATCHES } from '../features/quick-match/quick-match.feature';
import { RATINGS } from '../features/ratings/ratings.feature';
import { RECORDS } from '../features/records/records.feature';
import { REPLAYS } from '../features/replays/replays.feature';
import { REPORTS } from '../features/reports/reports.feature';
import { SITE } from '../features/site/site.feature';
import { SLOW_MATCHES } from '../features/slow-matches/slow-matches.feature';
import { TOURNAMENTS } from '../features/tournaments/tournaments.feature';
import { schemaOf } from '../ground/storage/schema';
import { GROUND } from '../ground/tables';
import { IDENTITY } from '../identity/identity';
import type { Feature } from '../play/feature';
import { PLAY } from '../play/play';

/** Every part of the server. Projections, checks and keepers of players' data run in this order. */
export const FEATURES: readonly Feature[] = [
  GROUND,
  IDENTITY,
  PLAY,
  RATINGS,
  ACCOUNTS,
  BOTS,
  PEOPLE,
  INBOX,
  PUSH,
  MATCHES,
  QUICK_MATCHES,
  CHALLENGES,
  SLOW_MATCHES,
  TOURNAMENTS,
  DAILY,
  LOBBY,
  RECORDS,
  REPLAYS,
  INSIGHTS,
  DRILLS,
  LAYOUTS,
  PREVIEWS,
  REPORTS,
  SITE,
  ADMIN,
  BACKUPS,
  HEALTH,
  METRICS,
];

export const SCHEMA = schemaOf(FEATURES);
