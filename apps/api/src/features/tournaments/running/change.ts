import { accept, type Checked } from '@battleship/engine';
import {
  decide,
  evolve,
  type Tournament,
  type TournamentCommand,
  type TournamentContext,
  type TournamentEvent,
} from '@battleship/tournament';

/** Some events on their way into a tournament's log. */
export interface Change {
  readonly id: string;
  readonly before: Tournament;
  readonly events: readonly TournamentEvent[];
  readonly after: Tournament;
}

export function noChange(id: string, before: Tournament): Change {
  return { id, before, events: [], after: before };
}

export function followedBy(
  change: Change,
  command: TournamentCommand,
  context: TournamentContext,
): Checked<Change> {
  const decided = decide(change.after, command, context);
  if (!decided.ok) return decided;
  const events = [...change.events, ...decided.value];
  return accept({ ...change, events, after: evolve(change.after, decided.value) });
}
