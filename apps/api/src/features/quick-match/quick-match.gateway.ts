import { parse, seekSchema } from '@battleship/contracts';
import type { Queue } from '@battleship/engine';
import type { OnModuleDestroy, OnModuleInit } from '@nestjs/common';
import { SubscribeMessage, WebSocketGateway, type OnGatewayDisconnect } from '@nestjs/websockets';
import { Clock } from '../../ground/clock';
import { Peers } from '../../ground/peers/peers';
import { NOT_SIGNED_IN, refusalBody } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { SessionsService } from '../../identity/sessions/sessions.service';
import { isClockedDuel } from '../../play/commands/clocked-duels';
import { MatchCache, type Commit } from '../../play/log/match-cache';
import { fault, SOCKET_OPTIONS, type PlaySocket, type Reply } from '../../play/sockets/sockets';
import { IN_A_DUEL, SeekGuards } from './seek-guards';
import { SeekQueue, withdrawSeeks } from './seek-queue';

const PAIR_EVERY_MS = 1000;

/** Keeps the queues in step with the sockets that want a quick match. After a restart they ask again. */
@WebSocketGateway(SOCKET_OPTIONS)
export class QuickMatchGateway
  implements OnGatewayDisconnect<PlaySocket>, OnModuleInit, OnModuleDestroy
{
  /** By id, including those still being looked up. */
  private readonly wanting = new Map<string, { socket: PlaySocket; queue: Queue }>();
  /** The ids of those whose seeks have been stored. */
  private readonly queued = new Set<string>();
  private rounds = Promise.resolve();
  private cancelTimer?: () => void;
  private isRoundWaiting = false;
  private stopped = false;

  constructor(
    private readonly queue: SeekQueue,
    private readonly guards: SeekGuards,
    private readonly sessions: SessionsService,
    private readonly cache: MatchCache,
    private readonly database: Database,
    private readonly peers: Peers,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.peers.on('paired', () => {
      if (this.wanting.size > 0) void this.nextRound();
    });
    this.cache.commits$.subscribe((commit) => this.noticeClock(commit));
  }

  @SubscribeMessage('seek')
  async seek(socket: PlaySocket, input: unknown): Promise<Reply> {
    const message = parse(seekSchema, input ?? {});
    if (!message.ok) return message;
    this.wanting.set(socket.id, { socket, queue: message.value.queue ?? 'classic' });
    const reply = await this.enqueue(socket).catch(fault);
    if (!reply.ok) this.forget(socket.id);
    await this.nextRound();
    return reply;
  }

  @SubscribeMessage('unseek')
  async unseek(socket: PlaySocket): Promise<Reply> {
    if (this.forget(socket.id)) await this.nextRound();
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

  private async enqueue(socket: PlaySocket): Promise<Reply> {
    // Looked up afresh, since a guest may have signed up after connecting.
    const player = (await this.sessions.find(socket.data.session?.token))?.player;
    if (!player) return NOT_SIGNED_IN;
    const found = await this.guards.check(player.id);
    if (found && 'ok' in found) return found;
    // They were paired as their connection failed, and never heard.
    if (found) this.tellPaired(socket.id, found.awaitedIn);
    // Read only now, since they may have cancelled, or changed queues, meanwhile.
    const wanted = this.wanting.get(socket.id);
    if (wanted) await this.queue.add(socket.id, player.id, wanted.queue);
    if (this.wanting.has(socket.id)) this.queued.add(socket.id);
    return { ok: true };
  }

  /** A duel that stood still has been taken up again. */
  private noticeClock({ log, after, isOwn }: Commit): void {
    const isRestart = isOwn && log.since(after).some(({ type }) => type === 'ClockStarted');
    if (!isRestart || !isClockedDuel(log.match)) return;
    const withdraw = async (): Promise<void> => {
      if (await this.queue.holdsAnyOf(log.match))
        await this.database.write((manager) => withdrawSeeks(manager, log.match));
    };
    withdraw().catch(fault);
  }

  private tellPaired(socketId: string, matchId: string): void {
    this.wanting.get(socketId)?.socket.emit('paired', { matchId });
    this.forget(socketId);
  }

  /** Says whether it wanted a match. */
  private forget(socketId: string): boolean {
    this.queued.delete(socketId);
    return this.wanting.delete(socketId);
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

  /** Tells those who have been paired or withdrawn, and clears their seeks and those that nobody wants. */
  private async settle(): Promise<void> {
    const withdrawn = new Set(this.queued);
    const seeks = await this.queue.own();
    for (const { socketId } of seeks) withdrawn.delete(socketId);
    for (const socketId of withdrawn) {
      const socket = this.wanting.get(socketId)?.socket;
      socket?.emit('searchEnded', refusalBody(IN_A_DUEL, socket.data.language));
      this.forget(socketId);
    }

    const done = seeks.filter(
      ({ socketId, matchId }) => matchId !== null || !this.wanting.has(socketId),
    );
    await this.queue.remove(done.map(({ socketId }) => socketId));
    for (const { socketId, matchId } of done)
      if (matchId !== null) this.tellPaired(socketId, matchId);
  }
}
