import type { Fact, MatchEvent } from '../log/events';
import { evolve } from '../match/evolve';
import type { Match } from '../match/match';
import type { Context } from './commands';

/** The events of one decision as it is made, so that each step sees the result of those before. */
export class Draft {
  readonly events: MatchEvent[] = [];

  constructor(
    public match: Match,
    readonly context: Context,
  ) {}

  record(fact: Fact): void {
    const event = { version: this.match.version + 1, at: this.context.now, ...fact };
    this.events.push(event);
    this.match = evolve(this.match, event);
  }
}
