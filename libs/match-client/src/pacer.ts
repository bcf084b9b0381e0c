import { isAct, isMoveAt, MatchLog, type MatchEvent } from '@battleship/engine';

/** How long a screen waits before it shows an event, in milliseconds. */
export interface Pauses {
  /** Before the first shot of an AI's turn, as if it were taking aim. */
  readonly aiAims: number;
  /** Before each later shot of an AI's salvo. */
  readonly inAiSalvo: number;
  /** Before each later shot of a person's salvo. */
  readonly inPersonsSalvo: number;
  /** Between the last shot and the result. */
  readonly lastSinking: number;
}

export const NO_PAUSES: Pauses = { aiAims: 0, inAiSalvo: 0, inPersonsSalvo: 0, lastSinking: 0 };

/** Lets the screen trail the log, so that each shot can be seen to land. The match never waits. */
export class Pacer {
  private live = MatchLog.EMPTY;
  private shown = MatchLog.EMPTY;
  private timer?: ReturnType<typeof setTimeout>;

  /** `show` is also given the events that are news: none on first opening a match. */
  constructor(
    private readonly show: (log: MatchLog, news: readonly MatchEvent[]) => void,
    private readonly pauses: () => Pauses,
  ) {}

  /** A log that does not continue the shown one, such as another match's, is shown at once. */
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
    const { match, events } = this.live;
    const pauses = this.pauses();
    const followsShot = events[event.version - 2]?.type === 'ShotFired';
    if (event.type === 'MatchFinished') return followsShot ? pauses.lastSinking : 0;
    // A weapon is shown together with all its shots.
    if (!isAct(event) || !isMoveAt(events, event.version - 1)) return 0;
    const isAi = Boolean(match.findCaptain(event.seat)?.ai);
    if (followsShot) return isAi ? pauses.inAiSalvo : pauses.inPersonsSalvo;
    // A person has taken their own time, and a pause would come off the next captain's clock.
    // Where aims are shown, the server has spaced the AIs' shots already.
    return isAi && match.policy.aim === 'private' ? pauses.aiAims : 0;
  }
}
