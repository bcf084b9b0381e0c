import { MatchLog, type MatchEvent } from '@battleship/engine';

/** The pauses at a relaxed pace. */
const AI_AIMS_MS = 900;
const NEXT_IN_SALVO_MS = 300;
const LAST_SINKING_MS = 1300;

/** Lets the screen trail the log, so that each shot can be seen to land. The server never waits. */
export class Pacer {
  private live = MatchLog.EMPTY;
  private shown = MatchLog.EMPTY;
  private timer?: ReturnType<typeof setTimeout>;

  /** `show` is also given the events that are news: none on first opening a match. */
  constructor(
    private readonly show: (log: MatchLog, news: readonly MatchEvent[]) => void,
    private readonly pauseFactor: () => number,
  ) {}

  follow(live: MatchLog): void {
    const { version, events } = this.shown;
    const continues = version > 0 && live.events[version - 1] === events.at(-1);
    this.live = live;
    if (!continues) {
      this.shown = live;
      this.skip();
    } else if (this.timer === undefined) {
      this.advance(0);
    }
  }

  /** Shows everything at once, as when the player acts during a pause. */
  skip(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.reveal(this.live);
  }

  /** Shows the next `due` events, and then all those before the next pause. */
  private advance(due: number): void {
    const waiting = this.live.events.slice(this.shown.version);
    const stop = waiting.findIndex((event, index) => index >= due && this.pauseBefore(event) > 0);
    const next = waiting[stop];
    this.timer = next && setTimeout(() => this.advance(1), this.pauseBefore(next));
    this.reveal(next ? this.shown.append(waiting.slice(0, stop)) : this.live);
  }

  private reveal(log: MatchLog): void {
    const news = log.events.slice(this.shown.version);
    this.shown = log;
    this.show(log, news);
  }

  private pauseBefore(event: MatchEvent): number {
    return this.relaxedPauseBefore(event) * this.pauseFactor();
  }

  private relaxedPauseBefore(event: MatchEvent): number {
    const followsShot = this.live.events[event.version - 2]?.type === 'ShotFired';
    if (event.type === 'MatchFinished') return followsShot ? LAST_SINKING_MS : 0;
    if (event.type !== 'ShotFired') return 0;
    if (followsShot) return NEXT_IN_SALVO_MS;
    // A person has taken their own time, and a pause would come off the next captain's clock.
    // In a party the server has spaced the AIs' shots already.
    const { match } = this.live;
    return match.findCaptain(event.seat)?.ai && match.policy.aim === 'private' ? AI_AIMS_MS : 0;
  }
}
