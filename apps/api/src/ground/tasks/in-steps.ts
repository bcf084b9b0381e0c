import type { Clock } from '../clock';
import type { Appointment } from './task-kind';

/** A second's work or so. A request waits for no more than one step. */
export const MATCHES_IN_A_STEP = 100;

/** One step of a task that goes through many matches. What is left of them is due at once. */
export async function stepThrough<Data extends { readonly matchIds: readonly string[] }>(
  data: Data,
  clock: Clock,
  visit: (matchId: string) => Promise<unknown>,
): Promise<Appointment<Data> | null> {
  for (const matchId of data.matchIds.slice(0, MATCHES_IN_A_STEP)) await visit(matchId);
  const matchIds = data.matchIds.slice(MATCHES_IN_A_STEP);
  return matchIds.length > 0 ? { dueAt: clock.now(), data: { ...data, matchIds } } : null;
}
