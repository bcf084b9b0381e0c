import { evolve } from '../match/evolve';
import { Match } from '../match/match';
import type { MatchEvent } from './events';
import { redact, type Vantage } from './redact';
import { timeline } from './timeline';

/** A match's state: `evolve` folded over the events that stand. */
export function replay(log: readonly MatchEvent[]): Match {
  return timeline(log).reduce(evolve, Match.EMPTY);
}

/** Events together with the state that they fold to, so that appending need not start again. */
export class MatchLog {
  static readonly EMPTY = new MatchLog([], 0, Match.EMPTY);
  #events?: readonly MatchEvent[];

  private constructor(
    /** It starts with this log's events. A longer log adds its own, rather than copy all at each shot. */
    private readonly shared: MatchEvent[],
    readonly version: number,
    readonly match: Match,
  ) {}

  static of(events: readonly MatchEvent[]): MatchLog {
    return MatchLog.EMPTY.append(events);
  }

  get events(): readonly MatchEvent[] {
    return (this.#events ??= this.since(0));
  }

  /** The events past this version. */
  since(version: number): MatchEvent[] {
    return this.shared.slice(version, this.version);
  }

  append(events: readonly MatchEvent[]): MatchLog {
    if (events.some((event, index) => event.version !== this.version + index + 1)) {
      throw new RangeError(`These events do not continue from version ${this.version}.`);
    }
    const rewound = events.some((event) => event.type === 'MatchRewound');
    const match = rewound ? replay([...this.events, ...events]) : events.reduce(evolve, this.match);
    return this.following({ events, match });
  }

  /** The same as `append`, for a decision made on this log, which has folded its events already. */
  following({ events, match }: Pick<MatchLog, 'events' | 'match'>): MatchLog {
    const isLongest = this.version > 0 && this.version === this.shared.length;
    const shared = isLongest ? this.shared : this.since(0);
    for (const event of events) shared.push(event);
    return new MatchLog(shared, shared.length, match);
  }

  /** The events past version `after`, as the viewer may know them. See `redact`. */
  visibleTo(viewer: Vantage, after = 0, isBorrowed = false): MatchEvent[] {
    return this.since(after).map((event) => redact(event, viewer, this.match, isBorrowed));
  }
}

/** The match as it stood at each version in turn, whatever a rewind has since made of that. */
export function statesOf(events: readonly MatchEvent[]): Match[] {
  let log = MatchLog.EMPTY;
  return events.map((event) => (log = log.append([event])).match);
}
