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

const roomOf = (sessionId: string): string => `session:${sessionId}`;

function isAcknowledgement(value: unknown): value is (reply: Refusal) => void {
  return typeof value === 'function';
}

/** Decides who a socket is as it connects, since Nest's guards do not run then, and shows it out. */
@WebSocketGateway(SOCKET_OPTIONS)
export class DoorGateway implements OnGatewayInit<PlayServer>, OnGatewayConnection<PlaySocket> {
  constructor(
    private readonly sessions: SessionsService,
    private readonly settings: Settings,
  ) {}

  afterInit(server: PlayServer): void {
    server.use((socket, next) => void this.admit(socket).then(next));
    this.sessions.ended$.subscribe((id) => server.in(roomOf(id)).disconnectSockets());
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
    const admitted = await this.identify(socket.handshake).catch(fault);
    if (!admitted.ok) {
      const { code, message } = admitted;
      return Object.assign(new Error(message), { data: { code, message } });
    }
    socket.data = { session: admitted.value, watching: new Set() };
    if (admitted.value) await socket.join(roomOf(admitted.value.id));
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
    return given.value.token && !session ? NOT_SIGNED_IN : accept(session);
  }
}
