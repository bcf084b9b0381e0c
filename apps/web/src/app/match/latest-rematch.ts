import type { HttpClient } from '@battleship/client';
import { MatchLog, type Result } from '@battleship/engine';

/** The last match in a chain of rematches, from this one on, and whether it is over too. */
export async function latestRematch(
  http: HttpClient,
  id: string,
): Promise<Result<{ readonly id: string; readonly isOver: boolean }>> {
  const reply = await http.call('GET matches/:id/events', { params: { id } });
  if (!reply.ok) return reply;
  const { rematchId, phase } = MatchLog.of(reply.value.events).match;
  if (rematchId !== null) return latestRematch(http, rematchId);
  return { ok: true, value: { id, isOver: phase === 'finished' } };
}
