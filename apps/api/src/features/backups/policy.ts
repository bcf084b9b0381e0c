import type { KeptBackup } from '@battleship/contracts';

const KEPT = 7;
/** So that an upgrade which fails again and again cannot push the daily ones out. */
const UPGRADES_KEPT = 3;

const dayOf = (time: number): string => new Date(time).toDateString();
const midnightAfter = (time: number): number => new Date(time).setHours(24, 0, 0, 0);

/**
 * When the next backup is due, or fell due. It goes by the machine's dates and not by
 * hours, so a server that is on for an hour each morning misses none. Either of the latest two can be
 * today's, so one that starts with a wrong date, and is then put right, does not make two at each start.
 */
export function nextDue(latestFirst: readonly KeptBackup[], now: number): number {
  const hasTodays = latestFirst.slice(0, 2).some(({ at }) => dayOf(at) === dayOf(now));
  if (hasTodays) return midnightAfter(now);
  return latestFirst[0] ? Math.min(now, midnightAfter(latestFirst[0].at)) : now;
}

/** Those to remove once a new one is good. */
export function surplus(latestFirst: readonly KeptBackup[]): KeptBackup[] {
  const upgrades = latestFirst.filter(({ kind }) => kind === 'upgrade').slice(UPGRADES_KEPT);
  const others = latestFirst.filter((backup) => !upgrades.includes(backup));
  return [...upgrades, ...others.slice(KEPT)];
}

/** The oldest ones that free so many bytes. That is never the latest, and is none if all the rest would not do. */
export function oldestWorth(latestFirst: readonly KeptBackup[], bytes: number): KeptBackup[] {
  const going: KeptBackup[] = [];
  let freed = 0;
  for (const backup of latestFirst.slice(1).reverse()) {
    if (freed >= bytes) break;
    going.push(backup);
    freed += backup.bytes;
  }
  return freed >= bytes ? going : [];
}
