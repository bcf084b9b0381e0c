import { connectionText } from '@battleship/words';
import type {
  Acknowledgement,
  AimMessage,
  Challenge,
  ClientMessages,
  CommandAcknowledgement,
  CommandMessage,
  Inbox,
  InboxItem,
  MyChallenges,
  MyTournaments,
  ServerMessage,
  ServerMessages,
  Signal,
} from '@battleship/contracts';
import {
  accept,
  MatchLog,
  worded,
  type CaptainCommand,
  type MatchEvent,
  type Queue,
  type Result,
  type Seat,
  type Square,
  type WordedRefusal,
} from '@battleship/engine';
import {
  BehaviorSubject,
  distinctUntilChanged,
  filter,
  firstValueFrom,
  fromEventPattern,
  map,
  merge,
  Observable,
  Subject,
  takeUntil,
  timer,
  type Subscriber,
  type Subscription,
} from 'rxjs';
import { io, type Socket } from 'socket.io-client';
import { arrivalsIn } from './arrivals';
import { basePath } from './base';
import { newCommandId } from './command-ids';
import { HttpClient, type ClientOptions } from './http-client';
import { languageToAskIn } from './language';
import { ServerClock } from './server-clock';
import { heedRefusal, meantPlayer } from './tab';
import { fallBackToPolling, socketAddressOf, WEBSOCKET_FIRST } from './transports';

/** `reconnecting` heals by itself. `closed` is final: `close` was called, or the sign-in has ended. */
export type ConnectionState = 'connecting' | 'connected' | 'reconnecting' | 'closed';

/** A tournament's match. `id` is the match's. */
export interface TournamentMatch {
  readonly id: string;
  readonly tournamentId: string;
}

type AboutAMatch = Exclude<keyof ServerMessages, 'dismissed' | 'searchEnded' | 'inbox' | 'site'>;

const ACKNOWLEDGEMENT_TIMEOUT_MS = 5000;
const RETRY_MS = 1000;
const PASSING_FAULT = 'server-fault';
const TOO_FAST = 'too-many-requests';

/** One connection to the server, which reconnects, catches up and resends by itself. */
export class SocketClient {
  private readonly socket: Socket<ServerMessages, ClientMessages>;
  private readonly http: HttpClient;
  private readonly state = new BehaviorSubject<ConnectionState>('connecting');
  /** Settles when every command sent so far has been answered. */
  private outbox: Promise<unknown> = Promise.resolve();
  private readonly clockDoubts = new Subject<void>();
  private readonly clock = new ServerClock(() => this.clockDoubts.next());
  /** The reason that the server gave for closing the connection, if it gave one. */
  private dismissal?: WordedRefusal;
  /** The language that the server last heard of. */
  private language = '';

  readonly state$: Observable<ConnectionState> = this.state.pipe(distinctUntilChanged());

  constructor({ url, token, language }: ClientOptions = {}) {
    this.http = new HttpClient({ url, token, language });
    const { origin, path } = socketAddressOf(url ?? basePath());
    this.socket = io(origin, {
      path,
      auth: (send) => {
        // Each connection reads the cookie afresh, and must not send one player's commands as another's.
        const playerId = token === undefined ? meantPlayer() : undefined;
        this.language = languageToAskIn(language);
        send({ token, playerId, language: this.language });
      },
      forceNew: true,
      ...WEBSOCKET_FIRST,
      reconnectionDelay: 300,
      reconnectionDelayMax: 2000,
    });
    fallBackToPolling(this.socket.io);
    // A new language goes ahead of the next message. The heartbeat is for what the server says unasked.
    const tellLanguage = (): void => this.tellLanguage(languageToAskIn(language));
    this.socket.onAnyOutgoing(tellLanguage);
    this.socket.io.on('ping', tellLanguage);
    const lost = (): void => this.state.next(this.socket.active ? 'reconnecting' : 'closed');
    this.socket.on('connect', () => this.state.next('connected'));
    this.socket.on('disconnect', lost);
    this.socket.on('dismissed', ({ code, message }) => (this.dismissal = worded(code, message)));
    this.socket.on('connect_error', (error: Error & { data?: { code: string } }) => {
      if (error.data?.code !== PASSING_FAULT) {
        if (error.data && token === undefined) heedRefusal(error.data.code);
        if (error.data && error.data.code !== 'not-signed-in')
          this.dismissal = worded(error.data.code, error.message);
        lost();
        return;
      }
      // Socket.IO does not try again by itself after the server has turned it away.
      this.state.next('reconnecting');
      timer(RETRY_MS)
        .pipe(takeUntil(this.state$.pipe(filter((state) => state === 'closed'))))
        .subscribe(() => this.socket.connect());
    });
  }

  /**
   * The match as this player may know it, again at every change, until a refusal ends it.
   * A captain counts as connected while subscribed. Subscribe once for each match, and `share` that.
   */
  watch(matchId: string, as?: 'onlooker'): Observable<Result<MatchLog>> {
    return new Observable((subscriber) => {
      let log = MatchLog.EMPTY;

      const take = (events: readonly MatchEvent[]): void => {
        const fresh = events.filter(({ version }) => version > log.version);
        if (fresh.length === 0) return;
        if (fresh[0]?.version !== log.version + 1) {
          catchUp();
          return;
        }
        log = log.append(fresh);
        subscriber.next(accept(log));
      };
      const catchUp = (): void => {
        this.socket.emit('watch', { matchId, after: log.version, as }, (reply) => {
          if (reply.ok) {
            this.clock.set(reply.now);
            take(reply.events);
          } else if ([PASSING_FAULT, TOO_FAST].includes(reply.code)) {
            subscriber.add(timer(RETRY_MS).subscribe(catchUp));
          } else if (reply.code === 'version-ahead') {
            // The server was restored from a backup: its log is the truth.
            log = MatchLog.EMPTY;
            catchUp();
          } else {
            subscriber.next(reply);
            subscriber.complete();
          }
        });
      };
      const onEvents = (message: ServerMessage<'events'>): void => {
        if (message.matchId !== matchId) return;
        this.clock.noEarlierThan(message.events.at(-1)?.at ?? 0);
        take(message.events);
      };

      this.socket.on('events', onEvents);
      subscriber.add(this.onEachConnection(subscriber, catchUp));
      subscriber.add(this.clockDoubts.pipe(filter(() => this.socket.connected)).subscribe(catchUp));
      return () => {
        this.socket.off('events', onEvents);
        if (this.socket.connected) this.socket.emit('unwatch', { matchId });
      };
    });
  }

  /**
   * Sends a command, after those before it, and again under the same id until it is answered.
   * A program that chooses the id can safely send it again itself, even after its own restart.
   */
  send(
    matchId: string,
    command: CaptainCommand,
    commandId = newCommandId(),
  ): Promise<CommandAcknowledgement> {
    const reply = this.outbox.then(() => this.deliver({ ...command, matchId, commandId }));
    this.outbox = reply;
    return reply;
  }

  /** The server's time, by which deadlines are set. It is right once a match has been watched. */
  serverTime(): number {
    return this.clock.now();
  }

  /** The seats whose people are connected to a watched match. Subscribe before watching. */
  presence(matchId: string): Observable<readonly Seat[]> {
    return this.messages('presence', matchId).pipe(map(({ connected }) => connected));
  }

  /** Where the captain to move is aiming, in a watched party. */
  aims(matchId: string): Observable<ServerMessage<'aim'>> {
    return this.messages('aim', matchId);
  }

  /** Shows the room where this captain is aiming. Out of turn, or offline, it is dropped. */
  aim(
    matchId: string,
    target: Seat,
    square: Square | null,
    { weapon, direction }: Pick<AimMessage, 'weapon' | 'direction'> = {},
  ): void {
    if (this.socket.connected)
      this.socket.emit('aim', { matchId, target, square, weapon, direction });
  }

  /** The squares that this captain's allies suggest, in a watched party. */
  suggestions(matchId: string): Observable<ServerMessage<'suggest'>> {
    return this.messages('suggest', matchId);
  }

  /** Suggests a rival's open square to this captain's side, or with `null` no longer does. Offline, it is dropped. */
  suggest(matchId: string, target: Seat, square: Square | null): void {
    if (this.socket.connected) this.socket.emit('suggest', { matchId, target, square });
  }

  /** The signals that captains make in a watched match, this player's included. */
  signals(matchId: string): Observable<ServerMessage<'signal'>> {
    return this.messages('signal', matchId);
  }

  /** A signal is never resent, since it would come too late to make sense. */
  signal(matchId: string, signal: Signal): Promise<Acknowledgement> {
    return this.socket
      .timeout(ACKNOWLEDGEMENT_TIMEOUT_MS)
      .emitWithAck('signal', { matchId, signal })
      .catch(() => worded('unreachable', connectionText('signalLost')));
  }

  /** Waits for a quick match, `classic` by default, and gives its id. Unsubscribing cancels the wait. */
  seek(queue?: Queue): Observable<Result<string>> {
    return new Observable((subscriber) => {
      const end = (result: Result<string>): void => {
        subscriber.next(result);
        subscriber.complete();
      };
      const paired$ = this.messages('paired');
      subscriber.add(paired$.subscribe(({ matchId }) => end(accept(matchId))));
      const onEnded = ({ code, message }: ServerMessage<'searchEnded'>): void =>
        end(worded(code, message));
      this.socket.on('searchEnded', onEnded);
      subscriber.add(
        this.onEachConnection(subscriber, () =>
          this.socket.emit('seek', { queue }, (reply) => {
            if (!reply.ok) end(reply);
          }),
        ),
      );
      return () => {
        this.socket.off('searchEnded', onEnded);
        if (this.socket.connected) this.socket.emit('unseek', {});
      };
    });
  }

  /** Word of every match that this player has with other people, watched or not. */
  news(): Observable<ServerMessage<'news'>> {
    return new Observable((subscriber) => {
      subscriber.add(this.messages('news').subscribe(subscriber));
      return this.state$
        .pipe(filter((state) => state === 'connected'))
        .subscribe(() => this.socket.emit('follow', {}));
    });
  }

  /** Speaks on each connection, and whenever this player's inbox has changed: time to read it again. */
  inboxChanges(): Observable<void> {
    return new Observable((subscriber) => {
      const tell = (): void => subscriber.next();
      this.socket.on('inbox', tell);
      subscriber.add(() => this.socket.off('inbox', tell));
      return this.state$
        .pipe(filter((state) => state === 'connected'))
        .subscribe(() => this.socket.emit('follow', {}, tell));
    });
  }

  /** Speaks on each connection, and whenever the site's settings have changed: time to read them again. */
  siteChanges(): Observable<void> {
    return new Observable((subscriber) => {
      const tell = (): void => subscriber.next();
      this.socket.on('site', tell);
      subscriber.add(() => this.socket.off('site', tell));
      return this.state$.pipe(filter((state) => state === 'connected')).subscribe(tell);
    });
  }

  /**
   * Each challenge to this player, once: those that stand, and then each that comes, also while the
   * connection was down. A refusal ends it.
   */
  challenges(): Observable<Result<Challenge>> {
    const read = (): Promise<Result<MyChallenges>> => this.http.myChallenges();
    return this.untilClosed(arrivalsIn(this.inboxChanges(), read, ({ incoming }) => incoming));
  }

  /** The same for each item of this player's inbox, such as the offer of a rematch. */
  inbox(): Observable<Result<InboxItem>> {
    const read = (): Promise<Result<Inbox>> => this.http.call('GET me/inbox');
    return this.untilClosed(arrivalsIn(this.inboxChanges(), read, ({ items }) => items));
  }

  /** Word that a tournament has opened a match for this player, on a connection that follows `news`. */
  tournamentMatches(): Observable<ServerMessage<'tournamentMatch'>> {
    return this.messages('tournamentMatch');
  }

  /**
   * Each tournament match that this player is to play, once: any that waits, and then each that is
   * opened, also while the connection was down. A refusal ends it.
   */
  pairings(): Observable<Result<TournamentMatch>> {
    const read = (): Promise<Result<MyTournaments>> => this.http.call('GET me/tournaments');
    const changes$ = merge(
      this.tournamentMatches().pipe(map(() => undefined)),
      this.inboxChanges(),
    );
    return this.untilClosed(
      arrivalsIn(changes$, read, ({ tournaments }) =>
        tournaments.flatMap(({ id, matchId }) =>
          matchId ? [{ id: matchId, tournamentId: id }] : [],
        ),
      ),
    );
  }

  /** Drops a link that has died without closing, which is quicker than waiting for the heartbeat. */
  reconnect(): void {
    if (this.socket.connected) this.socket.io.engine.close();
  }

  close(): void {
    this.socket.disconnect();
    this.state.next('closed');
  }

  private tellLanguage(language: string): void {
    if (language === this.language || !this.socket.connected) return;
    this.language = language;
    this.socket.emit('language', { language });
  }

  /** What every request is answered with once the connection is closed. */
  private whyClosed(): WordedRefusal {
    return this.dismissal ?? worded('connection-closed', connectionText('closed'));
  }

  private messages<Name extends AboutAMatch>(
    name: Name,
    matchId?: string,
  ): Observable<ServerMessage<Name>> {
    return fromEventPattern<ServerMessage<Name>>(
      (listener) => this.socket.on<AboutAMatch>(name, listener),
      (listener) => this.socket.off<AboutAMatch>(name, listener),
    ).pipe(filter((message) => matchId === undefined || message.matchId === matchId));
  }

  private untilClosed<T>(results$: Observable<Result<T>>): Observable<Result<T>> {
    return new Observable((subscriber) => {
      subscriber.add(results$.subscribe(subscriber));
      return this.onEachConnection(subscriber, () => undefined);
    });
  }

  /** Asks again on every connection, since the server forgets. A closed one ends the subscriber. */
  private onEachConnection<T>(subscriber: Subscriber<Result<T>>, ask: () => void): Subscription {
    return this.state$.subscribe((state) => {
      if (state === 'connected') ask();
      if (state !== 'closed') return;
      subscriber.next(this.whyClosed());
      subscriber.complete();
    });
  }

  private async deliver(message: CommandMessage): Promise<CommandAcknowledgement> {
    const settled = this.state$.pipe(
      filter((state) => state === 'connected' || state === 'closed'),
    );
    while ((await firstValueFrom(settled)) === 'connected') {
      const reply = await new Promise<CommandAcknowledgement | null>((resolve) => {
        this.socket
          .timeout(ACKNOWLEDGEMENT_TIMEOUT_MS)
          .emit('command', message, (lost: Error | null, answer: CommandAcknowledgement) =>
            resolve(lost ? null : answer),
          );
      });
      if (reply?.ok === false && reply.code === TOO_FAST) {
        await firstValueFrom(timer(RETRY_MS));
        continue;
      }
      if (reply) return reply;
      this.reconnect();
    }
    return this.whyClosed();
  }
}
