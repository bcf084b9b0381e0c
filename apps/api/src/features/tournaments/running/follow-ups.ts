import { CLOSING_CAUSES, type Uptime } from '@battleship/engine';
import { dueTime } from '@battleship/tournament';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { TaskKind } from '../../../ground/tasks/task-kind';
import { idFor } from '../../../play/commands/command-ids';
import { wake } from '../log/command-queue';
import type { Change } from './change';

const closingSchema = z.object({ cause: z.enum(CLOSING_CAUSES), matchIds: z.array(z.string()) });
type Closing = z.infer<typeof closingSchema>;

/** Ends the matches whose pairings one decision has settled over their heads. */
export const CLOSE = new TaskKind('tournament-close', closingSchema);

/** Looks now and then for matches that can never end, for as long as a tournament runs. */
export const WATCH = new TaskKind('tournament-watch', z.null());
export const WATCH_EVERY_MS = 10 * 60_000;

/** The same on every server, so that no pairing can be given two matches. */
export function matchIdFor(tournamentId: string, pairingId: number): string {
  return idFor(tournamentId, 'pairing', String(pairingId));
}

/** The tasks of `CLOSE` that a change calls for, by their subjects. */
export function closingsIn({ id, events, after }: Change): Map<string, Closing> {
  const closings = new Map<string, Closing>();
  for (const event of events) {
    if (event.type !== 'PairingSettled' || !event.interruption) continue;
    const subject = `${id} ${after.version} ${event.interruption}`;
    const closing = closings.get(subject) ?? { cause: event.interruption, matchIds: [] };
    closing.matchIds.push(matchIdFor(id, event.pairingId));
    closings.set(subject, closing);
  }
  return closings;
}

/** Part of the write that stores a change: what has to follow it, whichever server is running by then. */
export async function scheduleFollowUps(
  manager: EntityManager,
  change: Change,
  uptime: Uptime,
): Promise<void> {
  const { id, before, after } = change;
  const hasNewPairings = after.pairings.length > before.pairings.length;
  // At once, and not at the due time, which could put off work that is waiting. The task stores that.
  if (hasNewPairings || dueTime(after, uptime) !== dueTime(before, uptime)) await wake(manager, id);
  for (const [subject, data] of closingsIn(change))
    await CLOSE.schedule(manager, subject, { dueAt: 0, data });
  if (before.startedAt === null && after.startedAt !== null)
    await WATCH.schedule(manager, id, { dueAt: after.startedAt + WATCH_EVERY_MS, data: null });
  if (before.phase === 'running' && after.phase !== 'running') await WATCH.cancel(manager, id);
}
