import type { HttpClient, SocketClient } from '@battleship/client';
import type { Acknowledgement } from '@battleship/contracts';
import {
  isValidSuggestion,
  Match,
  MatchLog,
  type CaptainCommand,
  type SuggestionChange,
  type Viewer,
} from '@battleship/engine';
import {
  BehaviorSubject,
  distinctUntilChanged,
  filter,
  map,
  merge,
  startWith,
  Subject,
  Subscription,
  takeUntil,
  type Observable,
} from 'rxjs';
import {
  UNOPENED,
  type Gesture,
  type MatchConnection,
  type MatchState,
  type SeatGesture,
  type Unsubscribe,
} from '../match-connection';
import { latestAnswer } from './latest-answer';
import { isDueAgain, stillStanding, withSuggestion } from './suggestions';

/** The clients for one player at one server. Whoever made the socket closes it. */
export interface Server {
  readonly socket: SocketClient;
  readonly http: HttpClient;
}

/** It changes whenever a name, a rating or the right to invite may have. */
function roomFingerprint({ log: { match }, connected, link }: MatchState): string {
  const occupants = match.captains.map(({ occupant }) => occupant);
  return JSON.stringify([occupants, match.requests, match.outcome, connected, link]);
}

/** It changes whenever a party's seat changes hands or sides, and with it the wins to show. */
function earlierFingerprint({ log: { match } }: MatchState): string {
  if (match.policy.rematch !== 'next-round') return '';
  return match.captains.map(({ heldSince, side }) => [heldSince, match.hasSides && side]).join();
}

/** A match on a server. The socket reconnects, catches up and resends by itself. */
export class RemoteMatch implements MatchConnection {
  private readonly states: BehaviorSubject<MatchState>;
  private readonly closed = new Subject<void>();
  private watching = Subscription.EMPTY;
  private isClosed = false;
  /** The last that the viewer made or withdrew, until the battle overtakes it. */
  private ownSuggestion: SuggestionChange | null = null;

  /** As an `onlooker` it is sent no secret, even of a seat that the player holds. */
  constructor(
    private readonly server: Server,
    private readonly id: string,
    viewer: Viewer | null = null,
  ) {
    const { socket, http } = server;
    this.states = new BehaviorSubject({ ...UNOPENED, viewer });
    const room = this.states.pipe(
      distinctUntilChanged((before, after) => roomFingerprint(before) === roomFingerprint(after)),
      filter(({ link }) => link === 'connected'),
      startWith(null),
      latestAnswer(() => http.room(id)),
    );
    const earlier = this.states.pipe(
      filter(({ log }) => log.match.previousId !== null),
      map(earlierFingerprint),
      distinctUntilChanged(),
      latestAnswer(() => http.earlierMatches(id)),
    );
    this.untilClosed(socket.state$, (link) => this.change({ link }));
    this.untilClosed(socket.presence(id), (connected) => this.change({ connected }));
    this.untilClosed(room, (known) => this.change({ room: known }));
    this.untilClosed(earlier, (known) => this.change({ earlier: known }));
    this.untilClosed(socket.suggestions(id), (suggestion) => this.takeSuggestion(suggestion));
    this.reread();
  }

  get state(): MatchState {
    return this.states.value;
  }

  subscribe(listener: (state: MatchState) => void): Unsubscribe {
    return this.untilClosed(this.states, listener);
  }

  onGesture(listener: (gesture: SeatGesture) => void): Unsubscribe {
    const { socket } = this.server;
    const aims = socket.aims(this.id).pipe(
      map(({ seat, target, square, weapon, direction }): SeatGesture => ({
        type: 'aim',
        seat,
        target,
        square,
        ...(weapon && { weapon, direction }),
      })),
    );
    const signals = socket
      .signals(this.id)
      .pipe(map(({ seat, signal }): SeatGesture => ({ type: 'signal', seat, signal })));
    return this.untilClosed(merge(aims, signals), listener);
  }

  now(): number {
    return this.server.socket.serverTime();
  }

  /** Over a bad link a command may arrive long after, so it names the version that it was meant for. */
  send(command: CaptainCommand): Promise<Acknowledgement> {
    return this.server.socket.send(this.id, { seen: this.state.log.version, ...command });
  }

  gesture(gesture: Gesture): void {
    const { socket } = this.server;
    if (gesture.type === 'signal') void socket.signal(this.id, gesture.signal);
    else if (this.state.log.match.policy.aim === 'shown')
      socket.aim(this.id, gesture.target, gesture.square, gesture);
  }

  suggest(suggestion: SuggestionChange): void {
    if (!isValidSuggestion(this.state.log.match, suggestion)) return;
    this.ownSuggestion = suggestion;
    this.server.socket.suggest(this.id, suggestion.target, suggestion.square);
    this.takeSuggestion(suggestion);
  }

  reread(): void {
    this.watching.unsubscribe();
    this.change({ log: MatchLog.EMPTY, connected: null, failure: null });
    this.watch();
  }

  refresh(): void {
    this.watching.unsubscribe();
    this.watch();
  }

  rest(): () => void {
    this.watching.unsubscribe();
    return () => {
      if (this.watching.closed && !this.isClosed && !this.state.failure) this.watch();
    };
  }

  close(): void {
    this.isClosed = true;
    this.watching.unsubscribe();
    this.closed.next();
  }

  private watch(): void {
    this.watching = this.server.socket
      .watch(this.id, this.state.viewer === 'onlooker' ? 'onlooker' : undefined)
      .subscribe((update) =>
        this.change(update.ok ? { log: update.value, failure: null } : { failure: update }),
      );
  }

  private untilClosed<T>(source: Observable<T>, listener: (value: T) => void): Unsubscribe {
    const subscription = source.pipe(takeUntil(this.closed)).subscribe(listener);
    return () => subscription.unsubscribe();
  }

  private change(changes: Partial<MatchState>): void {
    const before = this.state;
    const changed = { ...before, ...changes };
    const { match } = changed.log;
    // One update can bring a whole visit to the lobby, and with it other fleets and other allies.
    const isSameBattle = match.placementVersion === before.log.match.placementVersion;
    if (!isSameBattle) this.ownSuggestion = null;
    const after = {
      ...changed,
      suggestions: stillStanding(changed.suggestions, isSameBattle ? match : Match.EMPTY),
    };
    this.repeatSuggestion(before, after);
    this.states.next(after);
  }

  private takeSuggestion(suggestion: SuggestionChange): void {
    // The viewer has made a newer one in another tab, which repeats it.
    if (suggestion !== this.ownSuggestion && suggestion.seat === this.ownSuggestion?.seat)
      this.ownSuggestion = null;
    this.change({ suggestions: withSuggestion(this.state.suggestions, suggestion) });
  }

  private repeatSuggestion(before: MatchState, after: MatchState): void {
    const own = this.ownSuggestion;
    if (!own) return;
    if (!isValidSuggestion(after.log.match, own)) this.ownSuggestion = null;
    else if (isDueAgain(own.seat, before, after))
      this.server.socket.suggest(this.id, own.target, own.square);
  }
}
