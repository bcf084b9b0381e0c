import type { Branch, CreatedMatch, NewMatch } from '@battleship/contracts';
import {
  accept,
  MatchLog,
  openBranch,
  openHunt,
  openMatch,
  refuse,
  replay,
  type PlayerActor,
  type Checked,
  type PairingRequest,
  openPairing,
  rulesFor,
  type HuntRequest,
  type MatchEvent,
  type MatchRequest,
  type Rules,
} from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../ground/clock';
import { valueOrThrow } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { Dealer } from '../ai/dealer';
import { AdmiralsMemory } from '../memory/admirals-memory';
import { MatchRow, SeatRow } from '../read-models/match.entity';
import { claimRoomCode, codeOfMatch } from '../rooms/room-codes';
import { checkBranches } from './branch-limit';
import { idFor } from './command-ids';
import { Contexts, SYSTEM } from './contexts';
import { MatchesService } from './matches.service';
import { checkOpenMatches } from './open-match-limit';
import { Recorder } from './recorder';

const { EMPTY } = MatchLog;

async function createdBefore(
  manager: EntityManager,
  id: string,
  { playerId }: PlayerActor,
): Promise<Checked<CreatedMatch>> {
  const code = await codeOfMatch(manager, id);
  if (code === null) return refuse('nothing-to-do.opened');
  const seat = await manager.findOneBy(SeatRow, { matchId: id, playerId });
  return accept({ id, code, seat: seat?.seat ?? null });
}

/** The ways in which a new log begins, but for a rematch. */
@Injectable()
export class Openings {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchesService,
    private readonly contexts: Contexts,
    private readonly dealer: Dealer,
    private readonly memory: AdmiralsMemory,
    private readonly recorder: Recorder,
    private readonly clock: Clock,
  ) {}

  async create(
    { commandId, ...request }: NewMatch,
    host: PlayerActor,
  ): Promise<Checked<CreatedMatch>> {
    const id = idFor(host.playerId, 'create', commandId);
    const opened = await this.dealer.supplying(host.playerId, async (searches) => {
      const open = (): Checked<MatchEvent[]> =>
        openMatch(request, this.contexts.of(id, EMPTY, host, searches), (rules) =>
          searches.fits(rules),
        );
      const first = open();
      const isBriefed =
        first.ok && (await this.memory.brief(searches, id, first.value, replay(first.value)));
      return isBriefed ? open() : first;
    });
    if (!opened.ok) return opened;
    return this.database.write(async (manager) => {
      if (await manager.existsBy(MatchRow, { id })) return createdBefore(manager, id, host);
      const refusal = await checkOpenMatches(manager, host.playerId, 1);
      if (refusal) return refusal;
      const { match } = await this.recorder.begin(manager, id, host, opened.value);
      const code = await claimRoomCode(manager, id, match.policy);
      return accept({ id, code, seat: match.captainOf(host.playerId)?.seat ?? null });
    });
  }

  /** The rules that a match opened by this request would have, or why none could be. */
  rulesOf(request: MatchRequest, playerId: string): Promise<Checked<Rules>> {
    return this.dealer.supplying(playerId, (searches) =>
      rulesFor(request, (rules) => searches.fits(rules)),
    );
  }

  /**
   * Part of a write: opens a match with every seat taken. Its fleet is a preset's, or has been through
   * `rulesOf`, so no write waits while it is fitted again.
   */
  async pair(manager: EntityManager, id: string, request: PairingRequest): Promise<void> {
    await this.pairAll(manager, new Map([[id, request]]));
  }

  /** The same for several at once, by their ids, in far fewer statements. */
  async pairAll(
    manager: EntityManager,
    requests: ReadonlyMap<string, PairingRequest>,
  ): Promise<void> {
    const logs = new Map<string, MatchEvent[]>();
    for (const [id, request] of requests) {
      const context = this.contexts.of(id, EMPTY, SYSTEM);
      logs.set(id, valueOrThrow(openPairing(request, context, () => true)));
    }
    await this.recorder.beginAll(manager, logs);
  }

  /** Part of a write: opens a daily hunt. It counts against no limit of open matches. */
  async hunt(
    manager: EntityManager,
    id: string,
    day: Omit<HuntRequest, 'player'>,
    player: PlayerActor,
  ): Promise<void> {
    const events = valueOrThrow(openHunt({ ...day, player }, this.contexts.of(id, EMPTY, player)));
    await this.recorder.begin(manager, id, player, events);
  }

  /** Opens a match against the AI that goes on from the middle of a finished one, and gives its id. */
  async branch(
    fromId: string,
    { commandId, ...request }: Branch,
    host: PlayerActor,
  ): Promise<Checked<string>> {
    const id = idFor(host.playerId, `branch ${fromId}`, commandId);
    // Before the work of firing every shot again, and once more where nothing else moves.
    const check = async (manager: EntityManager): Promise<Checked<string> | null> =>
      (await manager.existsBy(MatchRow, { id }))
        ? accept(id)
        : ((await checkOpenMatches(manager, host.playerId, 1)) ??
          (await checkBranches(manager, host.playerId, this.clock.now())));
    const early = await check(this.database.read);
    if (early) return early;
    const opened = await this.matches.inspect(
      fromId,
      (log) => openBranch(log, fromId, request, this.contexts.of(id, EMPTY, host)),
      host.playerId,
    );
    if (!opened.ok) return opened;
    return this.database.write(async (manager) => {
      const late = await check(manager);
      if (late) return late;
      await this.recorder.begin(manager, id, host, opened.value);
      return accept(id);
    });
  }
}
