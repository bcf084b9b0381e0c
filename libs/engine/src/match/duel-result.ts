import type { Seat } from '../log/events';
import type { Match } from './match';

/** How a duel between people ended, for a tournament, in which somebody can win without a battle. */
export interface DuelResult {
  /** `forfeit` if it was aborted or deserted, and `decided` if it was closed from outside. */
  readonly result: 'played' | 'forfeit' | 'decided';
  readonly winner: Seat | null;
  /** Those who never came, went away, or let the clock play for them until they were out. */
  readonly absent: readonly Seat[];
  readonly finishedAt: number;
}

/** `null` while it is being played. A void or an earlier rewind makes no difference to it. */
export function duelResultOf({ outcome, captains }: Match): DuelResult | null {
  if (!outcome) return null;
  const { winner, leavers, at: finishedAt } = outcome;
  const seats = captains.map(({ seat }) => seat);
  if (outcome.closedFor === 'deserted')
    return { result: 'forfeit', winner: null, absent: seats, finishedAt };
  if (outcome.wasClosed) return { result: 'decided', winner: null, absent: [], finishedAt };
  if (winner !== null) {
    const idle = captains.filter(({ resignation }) => resignation === 'timeouts');
    return { result: 'played', winner, absent: idle.map(({ seat }) => seat), finishedAt };
  }
  return {
    result: 'forfeit',
    winner: seats.find((seat) => !leavers.includes(seat)) ?? null,
    absent: outcome.wasResigned ? [] : leavers,
    finishedAt,
  };
}
