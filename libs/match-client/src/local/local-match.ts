import type { Acknowledgement } from '@battleship/contracts';
import { MatchLog, type CaptainCommand, type Seat } from '@battleship/engine';
import { inWords } from '@battleship/words';
import { Listeners } from '../listeners';
import {
  UNOPENED,
  type EarlierResults,
  type Gesture,
  type MatchConnection,
  type MatchState,
  type SeatGesture,
  type Unsubscribe,
} from '../match-connection';
import type { Referee } from './referee';

/** One captain's connection to a match in this process. They are shown what a server would send them. */
export class LocalMatch implements MatchConnection {
  state: MatchState;
  private readonly changes = new Listeners<MatchState>();
  private readonly gestures = new Listeners<SeatGesture>();
  private readonly stopFollowing: Unsubscribe;
  private readonly stopClock: Unsubscribe;

  /** `earlier` are the results that its score runs on from. */
  constructor(
    private readonly referee: Referee,
    private readonly seat: Seat,
    earlier: EarlierResults | null = null,
  ) {
    const connected = referee.log.match.people.map((person) => person.seat);
    this.state = { ...UNOPENED, viewer: seat, link: 'connected', connected, earlier };
    this.reread();
    this.stopFollowing = referee.onEvents(() => this.catchUp(this.state.log));
    this.stopClock = referee.runClock();
  }

  subscribe(listener: (state: MatchState) => void): Unsubscribe {
    listener(this.state);
    return this.changes.add(listener);
  }

  onGesture(listener: (gesture: SeatGesture) => void): Unsubscribe {
    return this.gestures.add(listener);
  }

  now(): number {
    return Date.now();
  }

  send(command: CaptainCommand): Promise<Acknowledgement> {
    const refusal = this.referee.carryOut(this.seat, command);
    this.referee.moveAis();
    return Promise.resolve(inWords(refusal) ?? { ok: true });
  }

  gesture(gesture: Gesture): void {
    this.gestures.tell({ ...gesture, seat: this.seat });
  }

  reread(): void {
    this.catchUp(MatchLog.EMPTY);
  }

  close(): void {
    this.stopFollowing();
    this.stopClock();
  }

  private catchUp(known: MatchLog): void {
    const log = known.append(this.referee.log.visibleTo(this.seat, known.version));
    this.state = { ...this.state, log };
    this.changes.tell(this.state);
  }
}
