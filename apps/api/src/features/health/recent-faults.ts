import type { DamagedLogSighting, LastVerify, ServerHealth } from '@battleship/contracts';
import { groupOf, MAX_DAMAGED_LOGS, MAX_FAULTS } from './fault-tally';
import type { ServerReport } from './server-reports';

type SharedFault = ServerHealth['faults'][number];

function latestFirst<T extends { lastAt: number }>(all: readonly T[], since: number): T[] {
  return all.filter(({ lastAt }) => lastAt >= since).sort((a, b) => b.lastAt - a.lastAt);
}

/** The faults of all servers, and of their earlier runs, with those that are alike counted together. */
export function faultsAmong(reports: readonly ServerReport[], since: number): SharedFault[] {
  const all = reports.flatMap(({ name, faults }) =>
    faults.map((fault) => ({ ...fault, servers: [name] })),
  );
  const groups = new Map<string, SharedFault>();
  for (const fault of latestFirst(all, since)) {
    const later = groups.get(groupOf(fault));
    groups.set(groupOf(fault), later ? together(later, fault) : fault);
  }
  return [...groups.values()].slice(0, MAX_FAULTS);
}

function together(later: SharedFault, earlier: SharedFault): SharedFault {
  return {
    ...later,
    count: later.count + earlier.count,
    firstAt: Math.min(later.firstAt, earlier.firstAt),
    servers: [...new Set([...later.servers, ...earlier.servers])],
  };
}

/** A verify that passed has read every log, so whatever was found damaged before it has been mended. */
export function damageAmong(
  reports: readonly ServerReport[],
  since: number,
  lastVerify: LastVerify | null,
): DamagedLogSighting[] {
  const all = reports.flatMap(({ damagedLogs }) => damagedLogs);
  const mendedAt = lastVerify?.faults === 0 ? lastVerify.at : 0;
  const logs = new Map<string, DamagedLogSighting>();
  for (const log of latestFirst(all, Math.max(since, mendedAt)))
    if (!logs.has(log.id)) logs.set(log.id, log);
  return [...logs.values()].slice(0, MAX_DAMAGED_LOGS);
}
