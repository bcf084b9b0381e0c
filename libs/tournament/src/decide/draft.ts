import type { TournamentEvent, TournamentFact } from '../log/events';
import { apply } from '../state/evolve';
import type { Tournament } from '../state/tournament';
import { copyOf, type WorkingCopy } from '../state/working-copy';
import type { TournamentContext } from './commands';

/** The events of one decision as it is made, so that each step sees the result of those before. */
export class Draft {
  readonly events: TournamentEvent[] = [];
  private readonly copy: WorkingCopy;

  constructor(
    tournament: Tournament,
    readonly context: TournamentContext,
  ) {
    this.copy = copyOf(tournament);
  }

  /** Always the same object, which each `record` changes. */
  get tournament(): Tournament {
    return this.copy;
  }

  record(fact: TournamentFact): void {
    const event = { version: this.copy.version + 1, at: this.context.now, ...fact };
    this.events.push(event);
    apply(this.copy, event);
  }
}
