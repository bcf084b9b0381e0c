import { setImmediate } from 'node:timers/promises';
import {
  accept,
  aiToMove,
  nextTick,
  type AiLevel,
  type Fire,
  type MatchLog,
  type Seat,
} from '@battleship/engine';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import { logFault } from '../../ground/log';
import { isOutage } from '../../ground/storage/faults';
import { Availability } from '../../ground/uptime/availability';
import { AiPool } from '../ai/ai-pool';
import { SYSTEM } from '../commands/contexts';
import { MatchesService } from '../commands/matches.service';
import { MatchCache } from '../log/match-cache';
import { MatchQueues } from '../log/match-queues';
import { AdmiralsMemory } from '../memory/admirals-memory';
import { Presence } from '../presence';
import { AiPacer } from './ai-pacer';
import { Alarms } from './alarms';

const RETRY_MS = 1000;

/**
 * Sends what follows a move: an AI's turn, or the tick that notices a deadline. Both are worked out
 * afresh from the match and who is connected, so a restart has nothing to forget.
 */
@Injectable()
export class TurnScheduler implements OnModuleInit, OnModuleDestroy {
  private readonly alarms: Alarms;
  /** The AI turns under way, as match id and turn. */
  private readonly thinking = new Set<string>();
  /** Matches that nobody watches take turns to think, so that people never wait behind many. */
  private readonly unwatched = new MatchQueues();
  private stopped = false;

  constructor(
    private readonly matches: MatchesService,
    private readonly cache: MatchCache,
    private readonly presence: Presence,
    private readonly ai: AiPool,
    private readonly memory: AdmiralsMemory,
    private readonly pacer: AiPacer,
    private readonly availability: Availability,
    private readonly clock: Clock,
  ) {
    this.alarms = new Alarms(clock, (matchId) => this.persist(matchId, this.tick(matchId)));
  }

  onModuleInit(): void {
    this.cache.commits$.subscribe(({ matchId, log }) => this.schedule(matchId, log));
    this.availability.recoveries$.subscribe(() => {
      for (const matchId of this.presence.watched()) this.review(matchId);
    });
  }

  onModuleDestroy(): void {
    this.stopped = true;
    this.alarms.clear();
  }

  /** Looks again at a match, as when somebody has come or gone. */
  review(matchId: string): void {
    if (this.stopped) return;
    this.persist(
      matchId,
      this.matches.consult(matchId, (log) => {
        this.schedule(matchId, log);
        return accept(null);
      }),
    );
  }

  private schedule(matchId: string, log: MatchLog): void {
    if (this.stopped) return;
    const awaySince = this.presence.awaySince(matchId);
    this.alarms.set(matchId, nextTick(log.match, awaySince, this.presence.uptimeOf(matchId)));
    const captain = aiToMove(log.match, awaySince);
    if (captain?.ai) this.persist(matchId, this.playTurn(matchId, log, captain.seat, captain.ai));
  }

  private async tick(matchId: string): Promise<void> {
    // Timers run before sockets are read, and a shot that came in time may be waiting in one.
    await setImmediate();
    await this.presence.checkOtherServers(matchId);
    if (this.stopped) return;
    const ticked = await this.matches.execute(matchId, SYSTEM, { type: 'tick' });
    // An alarm can ring a moment early, just as somebody leaves, or for another try.
    if (!ticked.ok) this.review(matchId);
  }

  private async playTurn(
    matchId: string,
    log: MatchLog,
    seat: Seat,
    level: AiLevel,
  ): Promise<void> {
    const turn = `${matchId} ${log.match.turn?.version ?? 0}`;
    if (this.thinking.has(turn)) return;
    this.thinking.add(turn);
    try {
      const memory = await this.memory.in(matchId, log.match);
      const think = (): Promise<Fire> => this.ai.chooseMove(level, seat, log, memory);
      const isWatched = this.presence.watchersOf(matchId).size > 0;
      const move = await (isWatched ? think() : this.unwatched.run('all', think));
      await this.pacer.leadUpTo(matchId, log.match, seat, move);
      if (this.stopped) return;
      const fired = await this.matches.execute(matchId, { kind: 'ai', seat }, move);
      // Its target may have resigned meanwhile, or a pause begun, which leaves the same turn open.
      if (!fired.ok && ['invalid-target', 'paused'].includes(fired.code)) this.retry(matchId);
    } finally {
      this.thinking.delete(turn);
    }
  }

  /** Nobody waits on this work to hear of a fault, so the match is tried again shortly. */
  private persist(matchId: string, work: Promise<unknown>): void {
    work.catch((error: unknown) => {
      if (this.stopped) return;
      // What befalls every match at once is logged as one fault.
      logFault(isOutage(error) ? 'a turn' : `match ${matchId}`, error);
      this.retry(matchId);
    });
  }

  private retry(matchId: string): void {
    this.alarms.set(matchId, this.clock.now() + RETRY_MS);
  }
}
