import type { Acknowledgement } from '@battleship/contracts';
import type { OnModuleDestroy, OnModuleInit } from '@nestjs/common';
import { SubscribeMessage, WebSocketGateway, type OnGatewayDisconnect } from '@nestjs/websockets';
import { SessionsService } from '../accounts/sessions.service';
import { fault, SOCKET_OPTIONS, type PlaySocket } from '../live/sockets';
import { checkOpenMatches } from '../matches/open-match-limit';
import { Peers } from '../peers/peers';
import { Clock } from '../server/clock';
import { NOT_SIGNED_IN } from '../server/refusals';
import { Database } from '../storage/database';
import { SeekQueue } from './seek-queue';

const PAIR_EVERY_MS = 1000;

/** Keeps the queue in step with the sockets that want a quick match. After a restart they ask again. */
@WebSocketGateway(SOCKET_OPTIONS)
export class QuickMatchGateway
  implements OnGatewayDisconnect<PlaySocket>, OnModuleInit, OnModuleDestroy
{
  /** By id, including those still being looked up. */
  private readonly wanting = new Map<string, PlaySocket>();
  private rounds = Promise.resolve();
  private cancelTimer?: () => void;
  private isRoundWaiting = false;
  private stopped = false;

  constructor(
    private readonly queue: SeekQueue,
    private readonly sessions: SessionsService,
    private readonly database: Database,
    private readonly peers: Peers,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.peers.on('paired', () => {
      if (this.wanting.size > 0) void this.nextRound();
    });
  }

  @SubscribeMessage('seek')
  async seek(socket: PlaySocket): Promise<Acknowledgement> {
    this.wanting.set(socket.id, socket);
    const reply = await this.enqueue(socket).catch(fault);
    if (!reply.ok) this.wanting.delete(socket.id);
    await this.nextRound();
    return reply;
  }

  @SubscribeMessage('unseek')
  async unseek(socket: PlaySocket): Promise<Acknowledgement> {
    if (this.wanting.delete(socket.id)) await this.nextRound();
    return { ok: true };
  }

  handleDisconnect(socket: PlaySocket): void {
    void this.unseek(socket);
  }

  onModuleDestroy(): Promise<void> {
    this.stopped = true;
    this.cancelTimer?.();
    return this.rounds;
  }

  private async enqueue(socket: PlaySocket): Promise<Acknowledgement> {
    // Looked up afresh, since a guest may have signed up after connecting.
    const player = (await this.sessions.find(socket.data.session?.token))?.player;
    if (!player) return NOT_SIGNED_IN;
    const refusal = await checkOpenMatches(this.database.read, player.id, 1);
    if (refusal) return refusal;
    if (this.wanting.has(socket.id)) await this.queue.add(socket.id, player.id, player.guest);
    return { ok: true };
  }

  /** Rounds take turns, and follow each other for as long as anybody waits or one has failed. */
  private nextRound(): Promise<void> {
    if (this.isRoundWaiting) return this.rounds;
    this.isRoundWaiting = true;
    return (this.rounds = this.rounds.then(async () => {
      this.isRoundWaiting = false;
      if (this.stopped) return;
      const failure = await this.round().catch(fault);
      this.cancelTimer?.();
      if (!failure && this.wanting.size === 0) return;
      const time = this.clock.now() + PAIR_EVERY_MS;
      this.cancelTimer = this.clock.at(time, () => void this.nextRound());
    }));
  }

  private async round(): Promise<null> {
    await this.settle();
    if (!(await this.queue.pair())) return null;
    this.peers.tell('paired', null);
    await this.settle();
    return null;
  }

  /** Tells those who have been paired, and clears their seeks and those that nobody wants. */
  private async settle(): Promise<void> {
    const done = (await this.queue.own()).filter(
      ({ socketId, matchId }) => matchId !== null || !this.wanting.has(socketId),
    );
    await this.queue.remove(done.map(({ socketId }) => socketId));
    for (const { socketId, matchId } of done) {
      if (matchId === null) continue;
      this.wanting.get(socketId)?.emit('paired', { matchId });
      this.wanting.delete(socketId);
    }
  }
}
