import { accept } from '@battleship/engine';
import { dueTime, livePairings } from '@battleship/tournament';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Clock } from '../../../ground/clock';
import { Peers } from '../../../ground/peers/peers';
import { Database } from '../../../ground/storage/database';
import { stepThrough } from '../../../ground/tasks/in-steps';
import type { Appointment } from '../../../ground/tasks/task-kind';
import { Tasks } from '../../../ground/tasks/tasks';
import { Availability } from '../../../ground/uptime/availability';
import { SYSTEM } from '../../../play/commands/contexts';
import { MatchesService } from '../../../play/commands/matches.service';
import { Sweeper } from '../../../play/scheduling/sweeper';
import { releaseCodes } from '../log/codes';
import { CONDUCT, queueCommand } from '../log/command-queue';
import { CLOSE, WATCH, WATCH_EVERY_MS } from './follow-ups';
import { MatchOpener, unopened } from './match-opener';
import { SERVER, Tournaments } from './tournaments';

/** A server that is stopping waits for no more than one step. */
const OPENED_IN_A_STEP = 96;
/** So that a tick which leaves its work undone is not tried again without pause. */
const SOONEST_AGAIN_MS = 250;

const NOBODY_WINS = { result: 'decided', winner: null, absent: [] } as const;

/** The tasks that keep tournaments going. Any server may run them, and two at once do no harm. */
@Injectable()
export class Conductor implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly tournaments: Tournaments,
    private readonly opener: MatchOpener,
    private readonly matches: MatchesService,
    private readonly tasks: Tasks,
    private readonly availability: Availability,
    private readonly clock: Clock,
    peers: Peers,
    sweeper: Sweeper,
  ) {
    peers.on('tournamentWork', () => tasks.look());
    sweeper.everyHour((now) => database.write((manager) => releaseCodes(manager, now)));
  }

  onModuleInit(): void {
    this.tasks.register(CONDUCT, ({ subject }) => this.moveOn(subject));
    this.tasks.register(WATCH, ({ subject }) => this.watch(subject));
    this.tasks.register(CLOSE, ({ data }) =>
      stepThrough(data, this.clock, (matchId) =>
        this.matches.execute(matchId, SYSTEM, { type: 'close', cause: data.cause }),
      ),
    );
  }

  /** A tournament whose log is damaged is left alone. */
  private async moveOn(id: string): Promise<Appointment<null> | null> {
    await this.tournaments.takeQueued(id);
    const found = await this.tournaments.inspect(id);
    if (!found.ok) return null;
    const wasDueAt = dueTime(found.value.tournament, this.availability);
    if (wasDueAt !== null && wasDueAt <= this.clock.now())
      await this.tournaments.execute(id, SERVER, { type: 'tick' });
    await this.opener.open(id, OPENED_IN_A_STEP);

    const left = await this.tournaments.inspect(id);
    if (!left.ok) return null;
    const now = this.clock.now();
    if (unopened(left.value).length > 0) return { dueAt: now, data: null };
    const dueAt = dueTime(left.value.tournament, this.availability);
    if (dueAt === null) return null;
    return { dueAt: dueAt > now ? dueAt : now + SOONEST_AGAIN_MS, data: null };
  }

  /** A match whose log is damaged can never end. If the host has not decided it in time, nobody wins it. */
  private async watch(id: string): Promise<Appointment<null> | null> {
    const found = await this.tournaments.inspect(id);
    if (!found.ok || found.value.tournament.phase !== 'running') return null;
    const now = this.clock.now();
    for (const { id: pairingId, pairedAt } of livePairings(found.value.tournament)) {
      const matchId = found.value.matchIds.get(pairingId);
      if (matchId === undefined || now - pairedAt < WATCH_EVERY_MS) continue;
      if ((await this.matches.inspect(matchId, accept)).ok) continue;
      const reports = [{ ...NOBODY_WINS, pairingId, finishedAt: now }];
      await this.database.write((manager) =>
        queueCommand(manager, id, { type: 'results', reports }),
      );
    }
    return { dueAt: now + WATCH_EVERY_MS, data: null };
  }
}
