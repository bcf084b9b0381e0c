import type { CreatedMatch } from '@battleship/contracts';
import {
  accept,
  decide,
  MatchLog,
  openBranch,
  openMatch,
  randomId,
  type BranchRequest,
  type MatchRequest,
  type PlayerActor,
  type Result,
} from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Dealer } from '../ai/dealer';
import { valueOrThrow } from '../server/refusals';
import { secureRandom } from '../server/secure-random';
import { Database } from '../storage/database';
import { Contexts, SYSTEM } from './contexts';
import { MatchesService } from './matches.service';
import { checkOpenMatches } from './open-match-limit';
import { recordEvents } from './record-events';
import { claimRoomCode } from './room-codes';
import { causeOf } from './stored-log';

const { EMPTY } = MatchLog;

/** The ways in which a new log begins, but for a rematch. */
@Injectable()
export class Openings {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchesService,
    private readonly contexts: Contexts,
    private readonly dealer: Dealer,
  ) {}

  async create(request: MatchRequest, host: PlayerActor): Promise<Result<CreatedMatch>> {
    const id = randomId(secureRandom);
    const opened = await this.dealer.supplying(host.playerId, (searches) =>
      openMatch(request, this.contexts.of(id, EMPTY, host, searches), (rules) =>
        searches.fits(rules),
      ),
    );
    if (!opened.ok) return opened;
    return this.database.write(async (manager) => {
      const refusal = await checkOpenMatches(manager, host.playerId, 1);
      if (refusal) return refusal;
      const { match } = await recordEvents(manager, id, EMPTY, opened.value, causeOf(host));
      const code = await claimRoomCode(manager, id, match.format);
      return accept({ id, code, seat: match.captainOf(host.playerId)?.seat ?? null });
    });
  }

  /** Part of a write: opens a duel with both seats taken, and gives its id. */
  async pair(
    manager: EntityManager,
    request: MatchRequest,
    host: PlayerActor,
    rival: PlayerActor,
  ): Promise<string> {
    const id = randomId(secureRandom);
    const lobby = MatchLog.of(valueOrThrow(openMatch(request, this.contexts.of(id, EMPTY, host))));
    const joined = decide(lobby.match, { type: 'join' }, this.contexts.of(id, lobby, rival));
    const events = [...lobby.events, ...valueOrThrow(joined)];
    await recordEvents(manager, id, EMPTY, events, causeOf(SYSTEM));
    return id;
  }

  /** Opens a match against the AI that goes on from the middle of a finished one, and gives its id. */
  async branch(fromId: string, request: BranchRequest, host: PlayerActor): Promise<Result<string>> {
    const id = randomId(secureRandom);
    const opened = await this.matches.inspect(fromId, (log) =>
      openBranch(log, fromId, request, this.contexts.of(id, EMPTY, host)),
    );
    if (!opened.ok) return opened;
    return this.database.write(async (manager) => {
      const refusal = await checkOpenMatches(manager, host.playerId, 1);
      if (refusal) return refusal;
      await recordEvents(manager, id, EMPTY, opened.value, causeOf(host));
      return accept(id);
    });
  }
}
