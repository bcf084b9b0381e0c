import { handshakeSchema, parse, type ClientMessages } from '@battleship/contracts';
import { accept, refuse, type Refusal, type Result } from '@battleship/engine';
import { WebSocketGateway, type OnGatewayConnection, type OnGatewayInit } from '@nestjs/websockets';
import { tokenIn } from '../accounts/session-cookie';
import { SessionsService, type Session } from '../accounts/sessions.service';
import { isForeign } from '../server/origin';
import { FOREIGN_ORIGIN, NOT_SIGNED_IN } from '../server/refusals';
import { Settings } from '../server/settings';
import { fault, SOCKET_OPTIONS, type PlayServer, type PlaySocket } from './sockets';

const MESSAGES: Readonly<Record<keyof ClientMessages, true>> = {
  watch: true,
  unwatch: true,
  command: true,
  aim: true,
  signal: true,
  seek: true,
  unseek: true,
  follow: true,
};

const roomOf = (sessionOrPlayerId: string): string => `of:${sessionOrPlayerId}`;

const told = ({ code, message }: Refusal): Omit<Refusal, 'ok'> => ({ code, message });

function isAcknowledgement(value: unknown): value is (reply: Refusal) => void {
  return typeof value === 'function';
}

/** Decides who a socket is as it connects, since Nest's guards do not run then, and shows it out. */
@WebSocketGateway(SOCKET_OPTIONS)
export class DoorGateway implements OnGatewayInit<PlayServer>, OnGatewayConnection<PlaySocket> {
  private server?: PlayServer;
  private partings = 0;

  constructor(
    private readonly sessions: SessionsService,
    private readonly settings: Settings,
  ) {}

  afterInit(server: PlayServer): void {
    server.use((socket, next) => void this.admit(socket).then(next));
    this.sessions.partings$.subscribe((parting) => {
      this.partings++;
      const sockets = server.in(roomOf('why' in parting ? parting.playerId : parting.sessionId));
      if ('why' in parting) sockets.emit('dismissed', told(parting.why));
      sockets.disconnectSockets();
    });
    this.server = server;
  }

  /** The ids of the players who have a socket open. */
  online(): string[] {
    const sockets = [...(this.server?.sockets.sockets.values() ?? [])];
    return [...new Set(sockets.flatMap(({ data }) => data.session?.player.id ?? []))];
  }

  handleConnection(socket: PlaySocket): void {
    socket.onAny((name: unknown, ...rest: unknown[]) => {
      const acknowledge = rest.at(-1);
      if (Object.hasOwn(MESSAGES, String(name)) || !isAcknowledgement(acknowledge)) return;
      acknowledge(
        refuse('unknown-message', 'There is no such message. Moves are sent as `command`.'),
      );
    });
  }

  /** Returns the error that turns the socket away, if it is not let in. */
  private async admit(socket: PlaySocket): Promise<Error | undefined> {
    const partings = this.partings;
    const admitted = await this.identify(socket.handshake).catch(fault);
    if (!admitted.ok) return Object.assign(new Error(admitted.message), { data: told(admitted) });
    // A ban or a sign-out that came meanwhile would have missed this socket.
    if (partings !== this.partings) return this.admit(socket);
    socket.data = { session: admitted.value, watching: new Set() };
    if (admitted.value)
      await socket.join([admitted.value.id, admitted.value.player.id].map(roomOf));
    return undefined;
  }

  /** With no sign-in a socket may still watch. A token that was given on purpose must be good. */
  private async identify({
    headers,
    auth,
  }: PlaySocket['handshake']): Promise<Result<Session | null>> {
    if (isForeign(headers, this.settings)) return FOREIGN_ORIGIN;
    const given = parse(handshakeSchema, auth);
    if (!given.ok) return given;
    const session = await this.sessions.find(given.value.token ?? tokenIn(headers));
    return given.value.token && !session ? NOT_SIGNED_IN : (session?.ban ?? accept(session));
  }
}
