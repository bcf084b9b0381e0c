import type { AuditAction, AuditState, Ruled } from '@battleship/contracts';
import { accept, type Match, type Checked, type SystemCommand } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { SYSTEM } from '../../matches/contexts';
import { MatchesService } from '../../matches/matches.service';
import { renewPartyCode } from '../../matches/room-codes';
import { Clock } from '../../server/clock';
import { throwIf } from '../../server/refusals';
import type { Write } from '../../storage/backend';
import { recordDeed } from '../audit/audit-trail';
import { confirmRole, type Deed } from '../deed';
import { checkNotOwnResult, checkNotPlaying } from './own-cause';

export type Ruling = Extract<SystemCommand, { type: 'rewind' | 'void' | 'close' }>;

interface Occasion {
  /** A ruling is made once for each admin and command id. */
  readonly commandId?: string;
  /** On whose account it is done. */
  readonly playerId?: string;
  /** For a ruling that was ordered a while ago, in place of checking the admin's role. It throws `Refused`. */
  readonly confirm?: Write<void>;
}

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
    private readonly matches: MatchesService,
    private readonly clock: Clock,
  ) {}

  async rule(
    matchId: string,
    ruling: Ruling,
    deed: Deed,
    { commandId, playerId, confirm }: Occasion = {},
  ): Promise<Checked<Ruled>> {
    const ruled = await this.matches.execute(matchId, SYSTEM, ruling, {
      commandId,
      staffId: deed.staffId,
      alongside: async (manager, after, before) => {
        await (confirm ? confirm(manager) : confirmRole(manager, deed, 'admin'));
        throwIf(checkNotPlaying(before, deed.staffId));
        await renewPartyCode(manager, matchId);
        if (ruling.type !== 'close')
          throwIf(await checkNotOwnResult(manager, matchId, deed.staffId, ruling.type));
        const target = ruling.type === 'rewind' && { toVersion: ruling.toVersion };
        const states = { before: stateOf(before), after: { ...stateOf(after), ...target } };
        const change = { action: actionOf(ruling), matchId, playerId, ...states };
        await recordDeed(manager, deed, change, this.clock.now());
      },
    });
    return ruled.ok ? accept({ version: ruled.value.version }) : ruled;
  }
}
