import {
  commandSchema,
  parse,
  unwatchSchema,
  watchSchema,
  type CommandAcknowledgement,
  type WatchAcknowledgement,
} from '@battleship/contracts';
import { accept, refuse } from '@battleship/engine';
import {
  SubscribeMessage,
  WebSocketGateway,
  type OnGatewayDisconnect,
  type OnGatewayInit,
} from '@nestjs/websockets';
import { Subject, type Observable } from 'rxjs';
import { CAPACITY } from '../../ground/capacity';
import { Clock } from '../../ground/clock';
import { NOT_SIGNED_IN } from '../../ground/refusals';
import { actorOf } from '../../identity/sessions/sessions.service';
import { MatchesService } from '../commands/matches.service';
import { Presence, type Watcher } from '../presence';
import { TurnScheduler } from '../scheduling/turn-scheduler';
import { Broadcaster } from '../sockets/broadcaster';
import {
  fault,
  SOCKET_OPTIONS,
  type PlayServer,
  type PlaySocket,
  type Reply,
} from '../sockets/sockets';

const TOO_MANY_WATCHED = refuse('too-many-watched', { most: CAPACITY.watchedBySocket });

/** Watching a match, and playing in it. */
@WebSocketGateway(SOCKET_OPTIONS)
export class PlayGateway implements OnGatewayInit<PlayServer>, OnGatewayDisconnect<PlaySocket> {
  private readonly answered = new Subject<number>();
  /** How many milliseconds each command took. */
  readonly answered$: Observable<number> = this.answered;
  private readonly shots = new Subject<number>();
  /** The same for each shot that was fired. */
  readonly shots$: Observable<number> = this.shots;

  constructor(
    private readonly matches: MatchesService,
    private readonly presence: Presence,
    private readonly scheduler: TurnScheduler,
    private readonly broadcaster: Broadcaster,
    private readonly clock: Clock,
  ) {}

  afterInit(server: PlayServer): void {
    this.broadcaster.start(server);
  }

  handleDisconnect(socket: PlaySocket): void {
    for (const matchId of socket.data.watching) this.leave(socket, matchId);
  }

  @SubscribeMessage('watch')
  async watch(socket: PlaySocket, input: unknown): Promise<Reply<WatchAcknowledgement>> {
    const message = parse(watchSchema, input);
    if (!message.ok) return message;
    const { matchId, after, as } = message.value;
    const session = as === 'onlooker' ? null : socket.data.session;
    const watcher: Watcher = {
      playerId: session?.player.id ?? null,
      isBot: session?.isBot ?? false,
      version: null,
    };
    // Whoever is signed in, though they may have asked for an onlooker's view.
    const readerId = socket.data.session?.player.id ?? null;

    const watched = await this.matches
      .attend(matchId, readerId, ({ match, version }, elsewhere) => {
        const { watching } = socket.data;
        if (after > version) return refuse('version-ahead', { version });
        if (!watching.has(matchId) && watching.size >= CAPACITY.watchedBySocket)
          return TOO_MANY_WATCHED;
        if (!socket.connected) return accept({ resumes: false });
        watching.add(matchId);
        return accept({
          resumes: this.presence.enter(matchId, match, socket.id, watcher, elsewhere),
        });
      })
      .catch(fault);
    if (!watched.ok) {
      // If their clock could not be restarted, they must not be there for the old one to run out.
      if (this.presence.watchersOf(matchId).get(socket.id) === watcher) this.leave(socket, matchId);
      return watched;
    }
    watcher.version = watched.value.version;
    this.presence.share(matchId);
    this.scheduler.review(matchId);
    const log = watched.value;
    this.broadcaster.tellPresence(matchId, log.match, socket.id);
    const events = log.visibleTo(log.match.viewerFor(watcher.playerId, watcher.isBot), after);
    return { ok: true, events, now: this.clock.now() };
  }

  @SubscribeMessage('unwatch')
  async unwatch(socket: PlaySocket, input: unknown): Promise<Reply> {
    const message = parse(unwatchSchema, input);
    if (!message.ok) return message;
    const { matchId } = message.value;
    // Through the queue, so that it cannot overtake the `watch` that it ends.
    const left = await this.matches
      .consult(matchId, () => {
        this.leave(socket, matchId);
        return accept(null);
      })
      .catch(fault);
    if (!left.ok && socket.data.watching.has(matchId)) this.leave(socket, matchId);
    return left.ok ? { ok: true } : left;
  }

  @SubscribeMessage('command')
  async command(socket: PlaySocket, input: unknown): Promise<Reply<CommandAcknowledgement>> {
    const { session } = socket.data;
    if (!session) return NOT_SIGNED_IN;
    const start = performance.now();
    const message = parse(commandSchema, input);
    if (!message.ok) return message;
    const { matchId, commandId } = message.value;
    const applied = await this.matches
      .execute(matchId, actorOf(session), message.value, { commandId })
      .catch(fault);
    const took = performance.now() - start;
    this.answered.next(took);
    if (applied.ok && message.value.type === 'fire') this.shots.next(took);
    return applied.ok ? { ok: true, version: applied.value.version } : applied;
  }

  private leave(socket: PlaySocket, matchId: string): void {
    socket.data.watching.delete(matchId);
    this.presence.leave(matchId, socket.id);
    this.scheduler.review(matchId);
    if (this.presence.watchersOf(matchId).size === 0) return;
    void this.matches
      .consult(matchId, ({ match }) => {
        this.broadcaster.tellPresence(matchId, match);
        return accept(null);
      })
      .catch(fault);
  }
}
