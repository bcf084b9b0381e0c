import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { statesOf, type MatchEvent } from '@battleship/engine';
import { DataSource } from 'typeorm';

/** Longer than the shortest turn, by enough for a server to notice and fire. */
const OUTAGE_MS = 8000;

export interface Outage {
  readonly from: number;
  readonly until: number;
}

/** Does some harm for longer than a turn lasts, and gives when that was. `harm` gives its own cure. */
export async function inflict(harm: () => Promise<() => Promise<unknown>>): Promise<Outage> {
  const cure = await harm();
  const from = Date.now();
  await setTimeout(OUTAGE_MS);
  await cure();
  return { from, until: Date.now() };
}

/** SQLite has no server to stop. Another program that keeps its lock has the same effect. */
export async function lockSqlite(folder: string): Promise<() => Promise<void>> {
  const database = join(folder, 'battleship.sqlite');
  const other = await new DataSource({
    type: 'sqlite',
    database,
    busyTimeout: 20_000,
  }).initialize();
  await other.query('BEGIN IMMEDIATE');
  return () => other.destroy();
}

function isByTheClock(event: MatchEvent): boolean {
  if (event.type === 'ShotFired') return event.auto === true;
  return (
    event.type === 'TurnSkipped' ||
    (event.type === 'CaptainResigned' && event.reason !== 'resigned')
  );
}

/** Of the turns in a log whose time ran out in an outage: how many got it again, and which did not. */
export function clocksIn(
  events: readonly MatchEvent[],
  outages: readonly Outage[],
): { restarted: number; fired: MatchEvent[] } {
  const states = statesOf(events);
  const struck = events.filter((event, index) => {
    const { turn, deadline, clockStartedAt } = states[index - 1] ?? {};
    if (!turn || !deadline || clockStartedAt === undefined) return false;
    const ranOut = isByTheClock(event) || (event.type === 'ClockStarted' && event.at >= deadline);
    return ranOut && outages.some(({ from, until }) => clockStartedAt < until && event.at > from);
  });
  const fired = struck.filter(isByTheClock);
  return { restarted: struck.length - fired.length, fired };
}
