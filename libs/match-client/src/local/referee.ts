import { chooseMove, hideFleet } from '@battleship/ai';
import {
  ALWAYS_UP,
  decide,
  MatchLog,
  nextTick,
  openMatch,
  randomBelow,
  type Actor,
  type CaptainCommand,
  type Command,
  type Context,
  type MatchEvent,
  type MatchRequest,
  type Random,
  type Refusal,
  type Seat,
} from '@battleship/engine';
import { Listeners } from '../listeners';
import type { Unsubscribe } from '../match-connection';

const HOST: Actor = { kind: 'player', playerId: 'you' };

/**
 * Does a server's job for one match in this process: it keeps the whole log, secrets included,
 * decides commands by the rules, and moves the AIs. Screens reach it through a `LocalMatch`.
 */
export class Referee {
  private whole = MatchLog.EMPTY;
  private readonly listeners = new Listeners<readonly MatchEvent[]>();

  /** Opens the match, with its host in seat 0. The request must be one that the rules accept. */
  constructor(
    request: MatchRequest,
    private readonly random: Random,
  ) {
    const opened = openMatch(request, this.contextFor(HOST));
    if (!opened.ok) throw new RangeError(`The match was refused as ${opened.code}.`);
    this.whole = MatchLog.of(opened.value);
  }

  get log(): MatchLog {
    return this.whole;
  }

  /** Calls the listener with the events of each command, once they are in the log. */
  onEvents(listener: (events: readonly MatchEvent[]) => void): Unsubscribe {
    return this.listeners.add(listener);
  }

  /** Carries out one command for the captain in this seat, or says why not. */
  carryOut(seat: Seat, command: CaptainCommand): Refusal | null {
    const { playerId } = this.whole.match.captain(seat);
    const actor: Actor = playerId === null ? { kind: 'ai', seat } : { kind: 'player', playerId };
    return this.apply(command, actor);
  }

  /** Acts on each deadline as it passes, until told to stop. */
  runClock(): Unsubscribe {
    let alarm: ReturnType<typeof setTimeout> | undefined;
    const ring = (): void => {
      this.apply({ type: 'tick' }, { kind: 'system' });
      this.moveAis();
      // An alarm that rang a moment early has changed nothing.
      wind();
    };
    const wind = (): void => {
      clearTimeout(alarm);
      const due = nextTick(this.whole.match, () => null);
      if (due !== null) alarm = setTimeout(ring, Math.max(0, due - Date.now()));
    };
    const stopFollowing = this.onEvents(wind);
    wind();
    return () => {
      stopFollowing();
      clearTimeout(alarm);
    };
  }

  /** Plays every turn up to a person's. An AI aims by an onlooker's log, as it does on a server. */
  moveAis(): void {
    for (let { turn } = this.whole.match; turn; { turn } = this.whole.match) {
      const level = this.whole.match.captain(turn.seat).ai;
      if (!level) return;
      const seed = randomBelow(this.random, 2 ** 31);
      const move = chooseMove({ level, seed, events: this.whole.visibleTo('onlooker') });
      const refusal = this.carryOut(turn.seat, move);
      if (refusal) throw new Error(`The AI's move was refused as ${refusal.code}.`);
    }
  }

  private apply(command: Command, actor: Actor): Refusal | null {
    const decided = decide(this.whole.match, command, this.contextFor(actor));
    if (!decided.ok) return decided;
    this.whole = this.whole.append(decided.value);
    this.listeners.tell(decided.value);
    return null;
  }

  private contextFor(actor: Actor): Context {
    return {
      actor,
      now: Date.now(),
      random: this.random,
      awaySince: () => null,
      uptime: ALWAYS_UP,
      hideFleet,
      log: this.whole,
    };
  }
}
