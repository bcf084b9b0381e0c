import type { Acknowledgement, Room } from '@battleship/contracts';
import { MatchLog, type CaptainCommand, type Match, type Viewer, worded } from '@battleship/engine';
import { deviceStorageText } from '@battleship/words';
import { Listeners } from '../listeners';
import {
  UNOPENED,
  type Gesture,
  type MatchConnection,
  type MatchState,
  type SeatGesture,
  type Unsubscribe,
} from '../match-connection';
import type { Keeper, SavedMatch } from './saved-match';

/** The names of a saved match's captains, in the form in which a server gives them. */
function roomOf({ names }: SavedMatch, match: Match): Room {
  const unrated = { guest: false, former: false, rating: null, provisional: false };
  const captains = match.captains.map(({ seat, ai, playerId: id }) => ({
    seat,
    ai,
    bot: false,
    player: id === null ? null : { id, name: names[seat] ?? '', ...unrated },
  }));
  return { captains, former: [], waiting: [], code: null, origin: null };
}

/** An onlooker, or a captain who has only to hand the device over, keeps no clock running. */
function isAtTheHelm(match: Match, viewer: Viewer): boolean {
  const me = viewer === 'onlooker' ? undefined : match.findCaptain(viewer);
  if (!me) return false;
  // Placement has one deadline for both, so the first to place would use up the other's time.
  if (match.phase === 'placement') return !me.isReady && !match.isBetweenPeople;
  return !match.turn || match.turn.seat === me.seat || !match.captain(match.turn.seat).isPerson;
}

/**
 * One viewer's connection to a saved match. It shows only what it has read back from the keeper, and
 * so only what is saved. The clock runs while the captain whom it waits for is looking.
 */
export class SavedConnection implements MatchConnection {
  state: MatchState;
  private readonly changes = new Listeners<MatchState>();
  private readonly gestures = new Listeners<SeatGesture>();
  private readonly closings = new Listeners<null>();
  /** Settles when all that was asked so far is done. */
  private queue: Promise<unknown> = Promise.resolve();
  private alarm?: ReturnType<typeof setTimeout>;
  private isInView = true;
  private isClockRunning = false;
  private isClosed = false;

  constructor(
    private readonly keeper: Keeper,
    private readonly id: string,
    private readonly viewer: Viewer,
  ) {
    this.state = { ...UNOPENED, viewer, link: 'connected' };
    this.refresh();
  }

  subscribe(listener: (state: MatchState) => void): Unsubscribe {
    listener(this.state);
    return this.changes.add(listener);
  }

  onGesture(listener: (gesture: SeatGesture) => void): Unsubscribe {
    return this.gestures.add(listener);
  }

  onClose(listener: () => void): void {
    this.closings.add(listener);
  }

  now(): number {
    return Date.now();
  }

  send(command: CaptainCommand): Promise<Acknowledgement> {
    const { viewer } = this;
    if (viewer === 'onlooker')
      return Promise.resolve(worded('not-a-captain', deviceStorageText('watching')));
    // Another tab may have moved the match on since this one drew it.
    const meant = { seen: this.state.log.version, ...command };
    const reply = this.inTurn(async () => {
      const answer = await this.keeper.send(this.id, viewer, meant);
      await this.read();
      return answer;
    });
    this.refresh();
    return reply;
  }

  gesture(gesture: Gesture): void {
    if (this.viewer !== 'onlooker') this.gestures.tell({ ...gesture, seat: this.viewer });
  }

  reread(): void {
    void this.inTurn(() => {
      this.change({ log: MatchLog.EMPTY });
      return this.catchUp();
    });
  }

  /** Takes in whatever has been saved since, as by another tab, and plays what is due. */
  refresh(): void {
    void this.inTurn(() => this.catchUp());
  }

  /** The clock is held while the page is out of view, and starts afresh when it is back. */
  setInView(isInView: boolean): void {
    this.isInView = isInView;
    if (!isInView) this.holdClock();
    this.refresh();
  }

  close(): void {
    this.isClosed = true;
    this.holdClock();
    this.closings.tell(null);
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work);
    this.queue = done;
    return done;
  }

  private async catchUp(): Promise<void> {
    if (this.isClosed || !(await this.read())) return;
    const { turn, captains } = this.state.log.match;
    const isAisTurn = captains.some(({ seat, ai }) => ai && seat === turn?.seat);
    if (isAisTurn && !(await this.run('moveAis'))) return;
    if (!this.mayRunClock()) {
      this.holdClock();
      return;
    }
    if (!this.isClockRunning && !(await this.run('restartClock'))) return;
    this.wind();
  }

  private mayRunClock(): boolean {
    const { match } = this.state.log;
    const isShown = this.isInView && !this.isClosed;
    return isShown && match.deadline !== null && isAtTheHelm(match, this.viewer);
  }

  private wind(): void {
    this.holdClock();
    if (!this.mayRunClock()) return;
    this.isClockRunning = true;
    const ring = async (): Promise<void> => {
      if (this.isClockRunning && (await this.run('tick'))) await this.catchUp();
    };
    const left = (this.state.log.match.deadline ?? 0) - this.now();
    this.alarm = setTimeout(() => void this.inTurn(ring), Math.max(0, left));
  }

  private holdClock(): void {
    clearTimeout(this.alarm);
    this.isClockRunning = false;
  }

  /** Nobody waits for its answer, so one that cannot be saved stops the match until it is opened again. */
  private async run(chore: Parameters<Keeper['run']>[1]): Promise<boolean> {
    const reply = await this.keeper.run(this.id, chore);
    if (!reply.ok) this.change({ failure: reply });
    return reply.ok && this.read();
  }

  private async read(): Promise<boolean> {
    const { log: known, room, earlier, failure } = this.state;
    const reading = await this.keeper.read(this.id, this.viewer, known.version);
    if (!reading.ok) {
      this.change({ failure: reading });
      return false;
    }
    const { saved, events } = reading.value;
    if (events.length === 0 && !failure) return true;
    const log = known.append(events);
    this.change({
      log,
      failure: null,
      room: room ?? roomOf(saved, log.match),
      earlier: earlier ?? { winners: [...saved.winners] },
      connected: isAtTheHelm(log.match, this.viewer)
        ? log.match.people.map(({ seat }) => seat)
        : [],
    });
    return true;
  }

  private change(changes: Partial<MatchState>): void {
    if (this.isClosed) return;
    this.state = { ...this.state, ...changes };
    this.changes.tell(this.state);
  }
}
