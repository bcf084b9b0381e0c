import { evolve } from '../match/evolve';
import { Match } from '../match/match';
import type { MatchEvent } from './events';
import { redact, type Vantage } from './redact';
import { timeline } from './timeline';

/** A match's state: `evolve` folded over the events that stand. */
export function replay(log: readonly MatchEvent[]): Match {
  return timeline(log).reduce(evolve, Match.UNBORN);
}

/** Events together with the state that they fold to, so that appending need not start again. */
export class MatchLog {
  static readonly EMPTY = new MatchLog([], Match.UNBORN);

  private constructor(
    readonly events: readonly MatchEvent[],
    readonly match: Match,
  ) {}

  static of(events: readonly MatchEvent[]): MatchLog {
    return MatchLog.EMPTY.append(events);
  }

  get version(): number {
    return this.events.length;
  }

  append(events: readonly MatchEvent[]): MatchLog {
    if (events.some((event, index) => event.version !== this.version + index + 1)) {
      throw new RangeError(`These events do not continue from version ${this.version}.`);
    }
    const all = this.events.concat(events);
    const rewound = events.some((event) => event.type === 'MatchRewound');
    return new MatchLog(all, rewound ? replay(all) : events.reduce(evolve, this.match));
  }

  /** The same as `append`, for a decision made on this log, which has folded its events already. */
  following({
    events,
    match,
  }: {
    readonly events: readonly MatchEvent[];
    readonly match: Match;
  }): MatchLog {
    return new MatchLog(this.events.concat(events), match);
  }

  /** The events past version `after`, as the viewer may know them: nothing of their seat's last captain. */
  visibleTo(viewer: Vantage, after = 0): MatchEvent[] {
    const seatedAt =
      typeof viewer === 'number' ? (this.match.findCaptain(viewer)?.seatedAt ?? 0) : 0;
    return this.events
      .slice(after)
      .map((event) => redact(event, event.version < seatedAt ? 'onlooker' : viewer));
  }
}

/** The match as it stood at each version in turn, whatever a rewind has since made of that. */
export function statesOf(events: readonly MatchEvent[]): Match[] {
  let log = MatchLog.EMPTY;
  return events.map((event) => (log = log.append([event])).match);
}
