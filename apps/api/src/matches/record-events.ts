import type { MatchEvent, MatchLog } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { appendEvents } from './event-store';
import { project } from './read-models';
import type { Cause } from './stored-log';

/** Part of a write: adds events to a log, and brings its read models along. Returns the longer log. */
export async function recordEvents(
  manager: EntityManager,
  matchId: string,
  log: MatchLog,
  events: readonly MatchEvent[],
  cause: Cause,
): Promise<MatchLog> {
  const next = log.append(events);
  await appendEvents(manager, matchId, events, cause);
  await project(manager, matchId, log.match, next.match);
  return next;
}
