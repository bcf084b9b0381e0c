import { eventSchema } from '@battleship/contracts';
import { audit, checkLayout, sealOf, type Match, type MatchLog } from '@battleship/engine';

/** Each fleet that has been placed is there, is legal, and is the one that was sealed. */
function hasItsFleets({ captains, rules }: Match): boolean {
  return captains.every(({ hasPlaced, isReady, seal, salt, sector: { layout } }) => {
    if (!hasPlaced) return !isReady;
    if (!layout || checkLayout(rules, layout)) return false;
    return !seal || sealOf(salt ?? '', layout) === seal;
  });
}

/** The log with these stored events added, or `null` if they are damaged or do not end at `version`. */
export function withSaved(
  known: MatchLog,
  stored: readonly unknown[],
  version: number,
): MatchLog | null {
  try {
    const log = known.append(stored.map((entry) => eventSchema.parse(entry)));
    if (log.version !== version) return null;
    if (stored.length === 0) return log;
    return (log.match.outcome ? !audit(log.events) : hasItsFleets(log.match)) ? log : null;
  } catch {
    // The schema throws on a misshapen event, and the fold on one that cannot follow the others.
    return null;
  }
}
