import type { Seat } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { z } from 'zod';
import { TaskKind, type Appointment } from '../../ground/tasks/task-kind';

/** How long a captain may be gone before it counts as leaving. A reload, or a lost signal, takes less. */
export const GRACE_MS = 30_000;
/** Leaving brings a look forward, so this one only finds a captain whose server died under them. */
const WHILE_PRESENT_MS = 5 * 60_000;

const lookSchema = z.object({ matchId: z.string(), seat: z.int(), wasAway: z.boolean() });
export type Look = z.infer<typeof lookSchema>;

/**
 * A look at whether a captain, whom a slow match waits for, is still at it. There is one only while
 * they are there or have just left, so a match that waits for somebody who is away has none.
 */
export const LOOK = new TaskKind('awaited-captain', lookSchema);

const subjectOf = (matchId: string, seat: Seat): string => `${matchId} ${seat}`;

export function nextLook(look: Look, now: number): Appointment<Look> {
  return { dueAt: now + (look.wasAway ? GRACE_MS : WHILE_PRESENT_MS), data: look };
}

/** Part of a write. */
export function scheduleLook(manager: EntityManager, look: Look, now: number): Promise<void> {
  return LOOK.schedule(manager, subjectOf(look.matchId, look.seat), nextLook(look, now));
}

/** Part of a write. */
export function cancelLook(manager: EntityManager, matchId: string, seat: Seat): Promise<void> {
  return LOOK.cancel(manager, subjectOf(matchId, seat));
}
