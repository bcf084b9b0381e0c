import { handshakeSchema, languageSchema, parse } from '@battleship/contracts';
import { accept, type Checked } from '@battleship/engine';
import type { Language } from '@battleship/words';
import { HttpAdapterHost } from '@nestjs/core';
import { SubscribeMessage, WebSocketGateway, type OnGatewayInit } from '@nestjs/websockets';
import type { Express } from 'express';
import { isForeign } from '../../ground/http/origin';
import { languageAmong, localesOf } from '../../ground/languages';
import type { Dismissal } from '../../ground/notes';
import { Peers } from '../../ground/peers/peers';
import { FOREIGN_ORIGIN, NOT_SIGNED_IN, refusalBody } from '../../ground/refusals';
import { Settings } from '../../ground/settings';
import { LiveSite } from '../../ground/site/live-site';
import { checkAccess } from '../../identity/access/access';
import { checkMeantFor } from '../../identity/access/meant-for';
import { tokenIn } from '../../identity/sessions/session-cookie';
import { SessionsService, type Session } from '../../identity/sessions/sessions.service';
import { Online } from '../online';
import { dropSlowReaders } from '../sockets/drop-slow-readers';
import { SocketLimits } from '../sockets/socket-limits';
import {
  fault,
  SOCKET_OPTIONS,
  type PlayServer,
  type PlaySocket,
  type Reply,
} from '../sockets/sockets';

const roomOf = (sessionOrPlayerId: string): string => `of:${sessionOrPlayerId}`;

/** Decides who a socket is as it connects, since Nest's guards do not run then, and shows it out. */
@WebSocketGateway(SOCKET_OPTIONS)
export class ConnectionGateway implements OnGatewayInit<PlayServer> {
  private server?: PlayServer;
  private readonly limits: SocketLimits;
  private dismissals = 0;

  constructor(
    private readonly sessions: SessionsService,
    private readonly settings: Settings,
    private readonly site: LiveSite,
    private readonly peers: Peers,
    private readonly online: Online,
    private readonly http: HttpAdapterHost,
  ) {
    this.limits = new SocketLimits(settings);
  }

  get socketCount(): number {
    return this.server?.sockets.sockets.size ?? 0;
  }

  afterInit(server: PlayServer): void {
    this.server = server;
    server.engine.on('connection', dropSlowReaders());
    // One socket to a connection, or a client could shed its counts by starting afresh on the same one.
    const used = new WeakSet<PlaySocket['conn']>();
    server.use((socket, next) => {
      if (used.has(socket.conn)) socket.conn.close();
      else void this.admit(socket).then(next);
      used.add(socket.conn);
    });
    server.on('connection', (socket) => {
      const { session } = socket.data;
      if (session) socket.once('disconnect', this.online.enter(session));
      this.dropIfShutOut(socket);
    });
    this.peers.attach(server);
    this.peers.on('dismissal', (dismissal) => this.dismiss(dismissal));
    this.site.changes$.subscribe(() => {
      server.local.emit('site', {});
      for (const socket of [...server.sockets.sockets.values()]) this.dropIfShutOut(socket);
    });
    this.peers.onHeartbeat(async () => {
      for (const dismissal of await this.sessions.dismissalsAmong(this.sessionsHere()))
        this.dismiss(dismissal);
    });
  }

  @SubscribeMessage('language')
  changeLanguage(socket: PlaySocket, input: unknown): Reply {
    const message = parse(languageSchema, input);
    if (!message.ok) return message;
    socket.data.language = languageAmong(message.value.language);
    return { ok: true };
  }

  private sessionsHere(): Session[] {
    const sockets = [...(this.server?.sockets.sockets.values() ?? [])];
    return sockets.flatMap(({ data }) => data.session ?? []);
  }

  /**
   * Cuts the connection, as a restart would, and does not dismiss it: a guest may have signed up since
   * they connected, and is then let in again.
   */
  private dropIfShutOut(socket: PlaySocket): void {
    if (checkAccess('reader', socket.data.session, this.site.current)) socket.conn.close();
  }

  private dismiss(dismissal: Dismissal): void {
    this.dismissals++;
    const room = roomOf('why' in dismissal ? dismissal.playerId : dismissal.sessionId);
    for (const id of [...(this.server?.sockets.adapter.rooms.get(room) ?? [])]) {
      const socket = this.server?.sockets.sockets.get(id);
      if ('why' in dismissal)
        socket?.emit('dismissed', refusalBody(dismissal.why, socket.data.language));
      socket?.disconnect();
    }
  }

  /** Returns the error that turns the socket away, if it is not let in. */
  private async admit(socket: PlaySocket): Promise<Error | undefined> {
    const dismissals = this.dismissals;
    const known = await this.identify(socket.handshake).catch(fault);
    // A ban or a sign-out that came meanwhile would have missed this socket.
    if (known.ok && dismissals !== this.dismissals) return this.admit(socket);
    const session = known.ok ? known.value : null;
    const language = this.languageIn(socket.handshake);
    socket.data = { session, watching: new Set(), language };
    const refusal = known.ok ? this.limits.admit(socket) : known;
    const data = refusal && refusalBody(refusal, language);
    if (data) return Object.assign(new Error(data.message), { data });
    if (session) await socket.join([session.id, session.player.id].map(roomOf));
    return undefined;
  }

  /** A browser cannot set a WebSocket's headers, so `auth` outranks them. */
  private languageIn({ headers, auth }: PlaySocket['handshake']): Language {
    const chosen = languageSchema.safeParse(auth).data?.language ?? '';
    // A handshake does not pass through Express, whose reading of the header is borrowed.
    const { request } = this.http.httpAdapter.getInstance<Express>();
    const acceptsLanguages = request.acceptsLanguages.bind({ headers });
    return languageAmong(chosen, ...localesOf({ acceptsLanguages }));
  }

  /** With no sign-in a socket may still watch. A token that was given on purpose must be good. */
  private async identify({
    headers,
    auth,
  }: PlaySocket['handshake']): Promise<Checked<Session | null>> {
    if (isForeign(headers, this.settings)) return FOREIGN_ORIGIN;
    const given = parse(handshakeSchema, auth);
    if (!given.ok) return given;
    const session = await this.sessions.find(given.value.token ?? tokenIn(headers, this.settings));
    if (given.value.token && !session) return NOT_SIGNED_IN;
    return (
      session?.ban ??
      checkAccess('reader', session, this.site.current) ??
      checkMeantFor(auth.playerId, session, this.site.current) ??
      accept(session)
    );
  }
}
