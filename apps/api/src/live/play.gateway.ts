import {
  commandSchema,
  parse,
  unwatchSchema,
  watchSchema,
  type Acknowledgement,
  type ClientMessages,
  type CommandAcknowledgement,
  type ServerMessages,
  type WatchAcknowledgement,
} from '@battleship/contracts';
import { accept, refuse, type Refusal } from '@battleship/engine';
import {
  SubscribeMessage,
  WebSocketGateway,
  type OnGatewayConnection,
  type OnGatewayDisconnect,
  type OnGatewayInit,
} from '@nestjs/websockets';
import type { DefaultEventsMap, Server, Socket } from 'socket.io';
import { SessionsService } from '../accounts/sessions.service';
import { MatchesService, type Commit } from '../matches/matches.service';
import { Presence, type Watcher } from '../matches/presence';
import { logFault } from '../server/log';
import { NOT_SIGNED_IN, SERVER_FAULT } from '../server/refusals';
import { Director } from './director';
import { Handshake } from './handshake';

interface Connection {
  playerId: string | null;
  watching: Set<string>;
}

type PlayServer = Server<ClientMessages, ServerMessages, DefaultEventsMap, Connection>;
type PlaySocket = Socket<ClientMessages, ServerMessages, DefaultEventsMap, Connection>;

const MESSAGES = new Set<unknown>([
  'watch',
  'unwatch',
  'command',
] satisfies (keyof ClientMessages)[]);

const roomOf = (sessionId: string): string => `session:${sessionId}`;

function isAcknowledgement(value: unknown): value is (reply: Refusal) => void {
  return typeof value === 'function';
}

function fault(error: unknown): Refusal {
  logFault('a socket message', error);
  return SERVER_FAULT;
}

@WebSocketGateway({
  serveClient: false,
  maxHttpBufferSize: 64 * 1024,
  pingInterval: 10_000,
  pingTimeout: 10_000,
})
export class PlayGateway
  implements
    OnGatewayInit<PlayServer>,
    OnGatewayConnection<PlaySocket>,
    OnGatewayDisconnect<PlaySocket>
{
  constructor(
    private readonly matches: MatchesService,
    private readonly presence: Presence,
    private readonly director: Director,
    private readonly sessions: SessionsService,
    private readonly handshake: Handshake,
  ) {}

  afterInit(server: PlayServer): void {
    server.use((socket, next) => void this.admit(socket).then(next));
    this.sessions.ended$.subscribe((id) => server.in(roomOf(id)).disconnectSockets());
    this.matches.commits$.subscribe((commit) => this.broadcast(server, commit));
  }

  handleConnection(socket: PlaySocket): void {
    socket.onAny((name: unknown, ...rest: unknown[]) => {
      const acknowledge = rest.at(-1);
      if (MESSAGES.has(name) || !isAcknowledgement(acknowledge)) return;
      acknowledge(
        refuse('unknown-message', 'There is no such message. Moves are sent as `command`.'),
      );
    });
  }

  handleDisconnect(socket: PlaySocket): void {
    for (const matchId of socket.data.watching) this.leave(socket, matchId);
  }

  @SubscribeMessage('watch')
  async watch(socket: PlaySocket, input: unknown): Promise<WatchAcknowledgement> {
    const message = parse(watchSchema, input);
    if (!message.ok) return message;
    const { matchId, after, as } = message.value;
    const playerId = as === 'onlooker' ? null : socket.data.playerId;
    const watcher: Watcher = { playerId, isCaughtUp: false };

    const watched = await this.matches
      .attend(matchId, ({ match, version }) => {
        if (after > version)
          return refuse('version-ahead', `This match is only at version ${version}.`);
        if (!socket.connected) return accept({ resumes: false });
        socket.data.watching.add(matchId);
        return accept({ resumes: this.presence.enter(matchId, match, socket.id, watcher) });
      })
      .catch(fault);
    watcher.isCaughtUp = true;
    if (!watched.ok) return watched;
    this.director.review(matchId);
    const log = watched.value;
    return { ok: true, events: log.visibleTo(log.match.viewerFor(playerId), after) };
  }

  @SubscribeMessage('unwatch')
  async unwatch(socket: PlaySocket, input: unknown): Promise<Acknowledgement> {
    const message = parse(unwatchSchema, input);
    if (!message.ok) return message;
    const { matchId } = message.value;
    // Through the queue, so that it cannot overtake the `watch` that it ends.
    const left = await this.matches
      .inspect(matchId, () => {
        this.leave(socket, matchId);
        return accept(null);
      })
      .catch(fault);
    return left.ok ? { ok: true } : left;
  }

  @SubscribeMessage('command')
  async command(socket: PlaySocket, input: unknown): Promise<CommandAcknowledgement> {
    const { playerId } = socket.data;
    if (playerId === null) return NOT_SIGNED_IN;
    const message = parse(commandSchema, input);
    if (!message.ok) return message;
    const { matchId, commandId } = message.value;
    const applied = await this.matches
      .execute(matchId, { kind: 'player', playerId }, message.value, commandId)
      .catch(fault);
    return applied.ok ? { ok: true, version: applied.value.version } : applied;
  }

  /** Returns the error that turns the socket away, if it is not let in. */
  private async admit(socket: PlaySocket): Promise<Error | undefined> {
    const admitted = await this.handshake.admit(socket.handshake).catch(fault);
    if (!admitted.ok) {
      const { code, message } = admitted;
      return Object.assign(new Error(message), { data: { code, message } });
    }
    socket.data = { playerId: admitted.value?.player.id ?? null, watching: new Set() };
    if (admitted.value) await socket.join(roomOf(admitted.value.id));
    return undefined;
  }

  private leave(socket: PlaySocket, matchId: string): void {
    socket.data.watching.delete(matchId);
    this.presence.leave(matchId, socket.id);
    this.director.review(matchId);
  }

  private broadcast(server: PlayServer, { matchId, log, after }: Commit): void {
    for (const [socketId, watcher] of this.presence.watchersOf(matchId)) {
      if (!watcher.isCaughtUp) continue;
      const events = log.visibleTo(log.match.viewerFor(watcher.playerId), after);
      server.sockets.sockets.get(socketId)?.emit('events', { matchId, events });
    }
  }
}
