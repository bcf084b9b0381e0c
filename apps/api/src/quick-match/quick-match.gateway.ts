import type { Acknowledgement } from '@battleship/contracts';
import { QUICK_MATCH, type PlayerActor } from '@battleship/engine';
import type { OnModuleDestroy } from '@nestjs/common';
import { SubscribeMessage, WebSocketGateway, type OnGatewayDisconnect } from '@nestjs/websockets';
import { checkAccess } from '../accounts/access';
import { actorOf, SessionsService } from '../accounts/sessions.service';
import { fault, SOCKET_OPTIONS, type PlaySocket } from '../live/sockets';
import { MatchesService } from '../matches/matches.service';
import { ratingOf } from '../records/ratings';
import { Clock } from '../server/clock';
import { NOT_SIGNED_IN } from '../server/refusals';
import { Database } from '../storage/database';
import { pairUp, type Seeker } from './pair-up';

interface Seek extends Seeker {
  readonly socket: PlaySocket;
  readonly actor: PlayerActor;
}

const PAIR_EVERY_MS = 1000;

/** The queue for a quick match. It lives in memory: after a restart, clients ask again. */
@WebSocketGateway(SOCKET_OPTIONS)
export class QuickMatchGateway implements OnGatewayDisconnect<PlaySocket>, OnModuleDestroy {
  /** The sockets that want a match, including those still being looked up. */
  private readonly wanting = new Set<PlaySocket>();
  private seeks: readonly Seek[] = [];
  private cancelTimer?: () => void;

  constructor(
    private readonly matches: MatchesService,
    private readonly sessions: SessionsService,
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  @SubscribeMessage('seek')
  seek(socket: PlaySocket): Promise<Acknowledgement> {
    return this.enqueue(socket).catch(fault);
  }

  @SubscribeMessage('unseek')
  unseek(socket: PlaySocket): Acknowledgement {
    if (this.wanting.delete(socket))
      this.seeks = this.seeks.filter((seek) => seek.socket !== socket);
    return { ok: true };
  }

  handleDisconnect(socket: PlaySocket): void {
    this.unseek(socket);
  }

  onModuleDestroy(): void {
    this.cancelTimer?.();
  }

  private async enqueue(socket: PlaySocket): Promise<Acknowledgement> {
    this.wanting.add(socket);
    // Looked up afresh, since a guest may have signed up after connecting.
    const session = await this.sessions.find(socket.data.session?.token);
    const refusal = checkAccess('person', session);
    if (refusal || !session) return refusal ?? NOT_SIGNED_IN;
    const playerId = session.player.id;
    const { mu: rating } = await ratingOf(this.database.read, playerId);
    if (this.wanting.has(socket) && !this.seeks.some((seek) => seek.socket === socket)) {
      const seek = { socket, actor: actorOf(session), playerId, rating, since: this.clock.now() };
      this.seeks = [...this.seeks, seek];
      this.pair();
    }
    return { ok: true };
  }

  private pair(): void {
    for (const [one, other] of pairUp(this.seeks, this.clock.now())) void this.open(one, other);
    this.schedule();
  }

  private schedule(): void {
    this.cancelTimer?.();
    if (this.seeks.length < 2) return;
    this.cancelTimer = this.clock.at(this.clock.now() + PAIR_EVERY_MS, () => this.pair());
  }

  /** If the match cannot be stored, both keep their places in the queue. */
  private async open(one: Seek, other: Seek): Promise<void> {
    const taken = this.seeks.filter(({ playerId }) =>
      [one.playerId, other.playerId].includes(playerId),
    );
    this.seeks = this.seeks.filter((seek) => !taken.includes(seek));
    const request = { ...QUICK_MATCH, rated: !one.actor.guest && !other.actor.guest, listed: true };
    const opened = await this.matches.pair(request, one.actor, other.actor).catch(fault);
    if (!opened.ok) {
      this.seeks = [...this.seeks, ...taken.filter(({ socket }) => this.wanting.has(socket))];
      this.schedule();
      return;
    }
    for (const { socket } of taken) {
      this.wanting.delete(socket);
      socket.emit('paired', { matchId: opened.value });
    }
  }
}
