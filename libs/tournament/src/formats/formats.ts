import type { FormatName } from '../setup/settings';
import type { Standing } from '../standings/standings';
import type { Tournament } from '../state/tournament';
import { arena } from './arena';
import type { FormatRules } from './format';
import { knockout } from './knockout';
import { roundRobin } from './round-robin';
import { swiss } from './swiss';

const FORMATS: Readonly<Record<FormatName, FormatRules>> = {
  arena,
  swiss,
  knockout,
  'round-robin': roundRobin,
};

const PODIUM_PLACES = 3;

export function formatOf({ settings }: Tournament): FormatRules {
  return FORMATS[settings.format];
}

/** Best first. It reads every pairing, so a caller that asks often keeps the answer for each version. */
export function standingsOf(tournament: Tournament): Standing[] {
  return formatOf(tournament).standings(tournament);
}

/**
 * The first three places of a finished tournament, which more than three can share. A place has to be
 * earned, by a point or by a match played out, and there are none if nobody has won a game.
 */
export function podiumOf(tournament: Tournament, standings?: readonly Standing[]): Standing[] {
  if (tournament.phase !== 'finished') return [];
  const rows = (standings ?? standingsOf(tournament)).filter(({ status }) => status !== 'removed');
  if (!rows.some(({ wins }) => wins > 0)) return [];
  const played = new Set(
    tournament.pairings.flatMap(({ result, playerIds }) => (result === 'played' ? playerIds : [])),
  );
  return rows.filter(
    ({ playerId, rank, points }) => rank <= PODIUM_PLACES && (points > 0 || played.has(playerId)),
  );
}
