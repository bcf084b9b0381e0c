import type { AuditAction, AuditState, ChangedMatches, Ruled } from '@battleship/contracts';
import { accept, type Match, type Result, type SystemCommand } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { IsNull, Not } from 'typeorm';
import { findPlayers } from '../../accounts/find-players';
import { SYSTEM } from '../../matches/contexts';
import { MatchRow, SeatRow } from '../../matches/match.entity';
import { MatchesService } from '../../matches/matches.service';
import { renewPartyCode } from '../../matches/room-codes';
import { Clock } from '../../server/clock';
import { NO_SUCH_PLAYER, Refused, throwIf, valueOrThrow } from '../../server/refusals';
import { Database } from '../../storage/database';
import { recordDeed } from '../audit/audit-trail';
import { AuditRow } from '../audit/audit.entity';
import { checkOutranks, confirmRole, type Deed } from '../deed';
import { checkNotPlaying } from './check-not-playing';

export type Ruling = Extract<SystemCommand, { type: 'rewind' | 'void' | 'close' }>;

function actionOf(ruling: Ruling): AuditAction {
  if (ruling.type === 'void') return ruling.voided ? 'void' : 'unvoid';
  return ruling.type === 'close' ? 'end' : 'rewind';
}

function stateOf({ version, phase, captains, outcome }: Match): AuditState {
  const shots = captains.reduce((sum, captain) => sum + captain.shots, 0);
  return { version, phase, shots, counts: outcome?.counts ?? false };
}

/** What admins may do to a match. Each appends to its log, in one transaction with the audit entry. */
@Injectable()
export class Rulings {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchesService,
    private readonly clock: Clock,
  ) {}

  /** `playerId` is on whose account it is done, if on anybody's. */
  async rule(
    matchId: string,
    ruling: Ruling,
    deed: Deed,
    playerId?: string,
  ): Promise<Result<Ruled>> {
    const ruled = await this.matches.execute(matchId, SYSTEM, ruling, {
      staffId: deed.staffId,
      alongside: async (manager, after, before) => {
        await confirmRole(manager, deed, 'admin');
        throwIf(checkNotPlaying(before, deed.staffId));
        await renewPartyCode(manager, matchId);
        const target = ruling.type === 'rewind' && { toVersion: ruling.toVersion };
        const states = { before: stateOf(before), after: { ...stateOf(after), ...target } };
        const change = { action: actionOf(ruling), matchId, playerId, ...states };
        await recordDeed(manager, deed, change, this.clock.now());
      },
    });
    return ruled.ok ? accept({ version: ruled.value.version }) : ruled;
  }

  /** Match by match, so that if it is cut short it can simply be asked for again. A cheat may have left. */
  async setVoidForPlayer(id: string, voided: boolean, deed: Deed): Promise<ChangedMatches> {
    const { read } = this.database;
    const player = (await findPlayers(read, [id])).get(id);
    if (!player) throw new Refused(NO_SUCH_PLAYER);
    throwIf(checkOutranks(await confirmRole(read, deed, 'admin'), player));
    let matches = 0;
    for (const { matchId } of await (voided
      ? this.counting(player.id)
      : this.voidedFor(player.id))) {
      const ruled = await this.rule(matchId, { type: 'void', voided }, deed, player.id);
      if (!ruled.ok && ruled.code === 'nothing-to-do') continue;
      valueOrThrow(ruled);
      matches++;
    }
    return { matches };
  }

  private counting(playerId: string): Promise<{ matchId: string }[]> {
    return this.database.read.findBy(SeatRow, { playerId, result: Not(IsNull()) });
  }

  /** Not those that have since been voided for some other cause. */
  private voidedFor(playerId: string): Promise<{ matchId: string }[]> {
    return this.database.read
      .createQueryBuilder(AuditRow, 'a')
      .innerJoin(MatchRow, 'm', 'm.id = a.matchId AND m.voided')
      .select('a.matchId', 'matchId')
      .where({ playerId })
      .andWhere(
        "a.id = (SELECT MAX(id) FROM audit_entries WHERE match_id = m.id AND action = 'void')",
      )
      .getRawMany();
  }
}
