import type { Server as HttpServer } from 'node:http';
import { refuse, type Refusal, type WordedRefusal } from '@battleship/engine';
import type { INestApplication } from '@nestjs/common';
import { IoAdapter } from '@nestjs/platform-socket.io';
import type { MessageMappingProperties } from '@nestjs/websockets';
import { Server, type ServerOptions } from 'socket.io';
import { isTooDeep } from '../../ground/capacity';
import { Clock } from '../../ground/clock';
import { basePathOf } from '../../ground/http/base-path';
import { Drain } from '../../ground/http/drain';
import { TOO_DEEP, refusalBody } from '../../ground/refusals';
import { Settings } from '../../ground/settings';
import { LiveSite } from '../../ground/site/live-site';
import { checkAccess } from '../../identity/access/access';
import { MESSAGE_RULES, WINDOW_MS } from './message-rules';
import { fault, type PlayServer, type PlaySocket, type Reply } from './sockets';

type Handler = (input: unknown) => Promise<Reply | undefined>;
type Acknowledge = (reply: unknown) => void;

const UNKNOWN = refuse('unknown-message');
const TOO_MANY = refuse('too-many-requests.messages');

function inWords(refusal: Refusal, { data }: PlaySocket): WordedRefusal {
  return { ok: false, ...refusalBody(refusal, data.language) };
}

function isAcknowledge(value: unknown): value is Acknowledge {
  return typeof value === 'function';
}

/** One socket's handlers, and how many of each message it has sent in the present window. */
class Line {
  readonly handlers = new Map<unknown, Handler>();
  private readonly counts = new Map<string, number>();
  private windowEnd = 0;

  count(name: string, now: number): number {
    if (now >= this.windowEnd) {
      this.counts.clear();
      this.windowEnd = now + WINDOW_MS;
    }
    const count = (this.counts.get(name) ?? 0) + 1;
    this.counts.set(name, count);
    return count;
  }
}

/**
 * The one way from a socket to a gateway, on which each message's access rule and limit are held.
 * It stands in for Nest's own, which builds a chain of observables for every socket and message.
 */
export class SocketAdapter extends IoAdapter {
  private readonly lines = new WeakMap<PlaySocket, Line>();
  private readonly http: HttpServer;
  private readonly settings: Settings;
  private readonly site: LiveSite;
  private readonly clock: Clock;
  private readonly drain: Drain;

  constructor(app: INestApplication<HttpServer>) {
    super(app);
    this.http = app.getHttpServer();
    this.settings = app.get(Settings);
    this.site = app.get(LiveSite);
    this.clock = app.get(Clock);
    this.drain = app.get(Drain);
  }

  /** Installed as a package, Nest may bring another version of Socket.IO than the one tested. */
  override createIOServer(_: number, options?: ServerOptions): Server {
    return new Server(this.http, { ...options, path: `${basePathOf(this.settings)}/socket.io` });
  }

  /** Nest calls this once for each gateway. */
  override bindMessageHandlers(socket: PlaySocket, handlers: MessageMappingProperties[]): void {
    const line = this.lines.get(socket) ?? this.listenTo(socket);
    for (const { message, callback } of handlers) {
      line.handlers.set(message, (input) => Promise.resolve(callback(input)));
    }
  }

  /** Nest's own leaves the sockets open. The wait for connections is left out, as Nest cuts them next. */
  override close(server: PlayServer): Promise<void> {
    void server.close();
    return Promise.resolve();
  }

  private listenTo(socket: PlaySocket): Line {
    const line = new Line();
    this.lines.set(socket, line);
    socket.onAny((name: unknown, ...rest: unknown[]) => {
      // Left unanswered, a command is sent again to whichever server comes next.
      if (this.drain.isClosing) return;
      const last = rest.at(-1);
      const acknowledge = isAcknowledge(last) ? last : undefined;
      const input = rest[0] === acknowledge ? undefined : rest[0];
      const handle = line.handlers.get(name);
      const refusal = handle ? this.check(socket, line, String(name), input) : UNKNOWN;
      if (handle && !refusal) void this.answer(socket, handle(input), acknowledge);
      else if (refusal) acknowledge?.(inWords(refusal, socket));
    });
    return line;
  }

  private check(socket: PlaySocket, line: Line, name: string, input: unknown): Refusal | null {
    const rule = MESSAGE_RULES.get(name);
    if (!rule) return UNKNOWN;
    if (this.settings.rateLimits && line.count(name, this.clock.now()) > rule.most) return TOO_MANY;
    if (isTooDeep(input)) return TOO_DEEP;
    return checkAccess(rule.access, socket.data.session, this.site.current);
  }

  private async answer(
    socket: PlaySocket,
    reply: Promise<Reply | undefined>,
    acknowledge?: Acknowledge,
  ): Promise<void> {
    this.drain.begin();
    const value = await reply.catch(fault);
    if (value) acknowledge?.(value.ok ? value : inWords(value, socket));
    this.drain.end();
  }
}
