import { chooseMove, hideFleet, memoryHelpIn, type Memory } from '@battleship/ai';
import {
  accept,
  ALWAYS_UP,
  decide,
  MatchLog,
  nextTick,
  openMatch,
  openRematch,
  randomBelow,
  withMemoryHelp,
  type Actor,
  type CaptainCommand,
  type Checked,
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
/** A flag is drawn from the id, and this one's is like neither the host's nor a country's. */
const SECOND_PERSON: Actor = { kind: 'player', playerId: 'second' };
const SYSTEM: Actor = { kind: 'system' };

function contextFor(actor: Actor, log: MatchLog, random: Random, memory: Memory): Context {
  return {
    actor,
    now: Date.now(),
    random,
    awaySince: () => null,
    uptime: ALWAYS_UP,
    hideFleet: (level, rules) => hideFleet(level, rules, random, memory),
    log,
  };
}

/**
 * Does a server's job for one match in this process: it keeps the whole log, secrets included,
 * decides commands by the rules, and moves the AIs. Screens reach it through a `LocalMatch`.
 */
export class Referee {
  private whole: MatchLog;
  private readonly listeners = new Listeners<readonly MatchEvent[]>();

  /** Opens a match, with its host in seat 0. A duel that asks for no AI seats a second person. */
  static open(request: MatchRequest, random: Random, memory: Memory = []): Checked<Referee> {
    const opened = openMatch(request, contextFor(HOST, MatchLog.EMPTY, random, memory));
    if (!opened.ok) return opened;
    const referee = new Referee(MatchLog.of(opened.value), random, memory);
    const isFull = referee.log.match.phase !== 'lobby';
    return (isFull ? null : referee.apply({ type: 'join' }, SECOND_PERSON)) ?? accept(referee);
  }

  /**
   * Takes over a whole log as it stands, or opens a request that the rules are known to accept.
   * `memory` is what `recall` gives for that match.
   */
  constructor(
    from: MatchLog | MatchRequest,
    private readonly random: Random,
    private memory: Memory = [],
  ) {
    const opened =
      from instanceof MatchLog ? accept({ log: from }) : Referee.open(from, random, memory);
    if (!opened.ok) throw new RangeError(`The match was refused as ${opened.code}.`);
    this.whole = opened.value.log;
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

  /** The admiral plays on without its memory, and gives it no credit at the finish. */
  forget(): void {
    this.memory = [];
  }

  /** After time away, which nobody is charged for: a running clock starts afresh. */
  restartClock(): void {
    this.apply({ type: 'resume' }, SYSTEM);
  }

  /** Acts on a deadline that has passed, if one has. */
  tick(): void {
    this.apply({ type: 'tick' }, SYSTEM);
  }

  /** The log that follows this finished one, which is kept under `ownId`: same rules, same seats. */
  openRematch(ownId: string): Checked<MatchLog> {
    const context = contextFor(SYSTEM, MatchLog.EMPTY, this.random, this.memory);
    const opened = openRematch(this.whole.match, ownId, context);
    return opened.ok ? accept(MatchLog.of(opened.value)) : opened;
  }

  /** Acts on each deadline as it passes, until told to stop. */
  runClock(): Unsubscribe {
    let alarm: ReturnType<typeof setTimeout> | undefined;
    const ring = (): void => {
      this.tick();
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
      const events = this.whole.visibleTo('onlooker');
      const move = chooseMove({ level, seed, events, memory: this.memory });
      const refusal = this.carryOut(turn.seat, move);
      if (refusal) throw new Error(`The AI's move was refused as ${refusal.code}.`);
    }
  }

  /** A decision's events. If they finish the match, they say how memory helped. */
  private owningUp(decided: readonly MatchEvent[]): readonly MatchEvent[] {
    const { whole, memory } = this;
    if (memory.length === 0 || !decided.some(({ type }) => type === 'MatchFinished'))
      return decided;
    const events = whole.append(decided).visibleTo('onlooker');
    return withMemoryHelp(decided, memoryHelpIn({ events, memory }));
  }

  private apply(command: Command, actor: Actor): Refusal | null {
    const { whole, random, memory } = this;
    const decided = decide(whole.match, command, contextFor(actor, whole, random, memory));
    if (!decided.ok) return decided;
    const events = this.owningUp(decided.value);
    this.whole = whole.append(events);
    this.listeners.tell(events);
    return null;
  }
}
