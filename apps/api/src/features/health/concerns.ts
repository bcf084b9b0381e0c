import type { Concern, ServerHealth } from '@battleship/contracts';
import { isDamage } from '../../ground/storage/faults';
import { QUIET_MS } from './fault-tally';

export type Findings = Omit<ServerHealth, 'concerns'>;

const LEAST_FREE_BYTES = 250e6;
/** A large database grows faster. */
const LEAST_FREE_SHARE = 0.1;
const LATE_BACKUP_MS = 6 * 60 * 60_000;
const LATE_WORK_MS = 5 * 60_000;
const REPEATS = 10;
/** A server is slow only if it has so many slow shots, and they are such a share of all. */
const SLOW_SHOTS = { count: 30, share: 0.1 };

const sum = (numbers: readonly number[]): number => numbers.reduce((all, each) => all + each, 0);

function storage({ canStore, disk, databaseBytes }: Findings): Concern | null {
  if (!canStore) return { code: 'cannot-store' };
  const freeBytes = disk?.freeBytes ?? Infinity;
  const needed = Math.max(LEAST_FREE_BYTES, LEAST_FREE_SHARE * databaseBytes);
  return freeBytes < needed ? { code: 'low-disk', freeBytes } : null;
}

/** SQLite's file does not mend itself, and is replaced only while the server is stopped. */
function corruption({ faults, servers }: Findings): Concern | null {
  const startedAt = Math.max(...servers.map(({ report }) => report?.startedAt ?? 0));
  return faults.some(({ reason, lastAt }) => isDamage(reason) && lastAt >= startedAt)
    ? { code: 'damaged-database' }
    : null;
}

function backup({ backups, servers, outages, now }: Findings): Concern | null {
  if (backups.keeper !== 'server') return null;
  if (backups.lastFailure) return { code: 'backup-failed', reason: backups.lastFailure.reason };
  // None is made while the server is stopped or asleep.
  const dueAt = Math.max(
    backups.nextDueAt,
    ...servers.map(({ report }) => report?.startedAt ?? 0),
    ...outages.map(({ endedAt }) => endedAt),
  );
  return now - dueAt > LATE_BACKUP_MS ? { code: 'backup-late' } : null;
}

function verify({ lastVerify }: Findings): Concern | null {
  if (!lastVerify || lastVerify.faults === 0) return null;
  const { faults, repair } = lastVerify;
  return faults === null
    ? { code: 'verify-unfinished' }
    : { code: 'verify-failed', faults, repair };
}

function damage({ damagedLogs }: Findings): Concern | null {
  return damagedLogs.length > 0 ? { code: 'damaged-logs', count: damagedLogs.length } : null;
}

/** Work that keeps failing is also a fault that keeps coming, and is told of once. */
function failure({ work, faults, now }: Findings): Concern | null {
  const count = sum(work.map(({ failing }) => failing));
  if (count > 0) return { code: 'failing-work', count };
  return faults.some(({ inARow, lastAt }) => inARow >= REPEATS && now - lastAt < QUIET_MS)
    ? { code: 'repeating-fault' }
    : null;
}

function lateness({ work, canStore }: Findings): Concern | null {
  const waitedMs = Math.max(0, ...work.map((each) => each.waitedMs ?? 0));
  return canStore && waitedMs >= LATE_WORK_MS ? { code: 'late-work', waitedMs } : null;
}

function slowness({ servers }: Findings): Concern | null {
  const delays = servers
    .flatMap(({ report }) => report?.delay ?? [])
    .filter(({ slow, count }) => slow >= SLOW_SHOTS.count && slow >= SLOW_SHOTS.share * count);
  if (delays.length === 0) return null;
  const [slow, count] = [sum(delays.map((of) => of.slow)), sum(delays.map((of) => of.count))];
  return { code: 'slow-shots', slow, count };
}

function versions({ servers }: Findings): Concern | null {
  const all = new Set(servers.map(({ report }) => report?.version));
  return all.size > 1 ? { code: 'mixed-versions' } : null;
}

const RULES = [storage, corruption, backup, verify, damage, failure, lateness, slowness, versions];

/** What needs a person, the most urgent first. Whatever mends itself, or is the host's choice, does not. */
export function concernsIn(findings: Findings): Concern[] {
  return RULES.flatMap((rule) => rule(findings) ?? []);
}
