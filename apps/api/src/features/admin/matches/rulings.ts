import type { AuditAction, AuditState, Ruled } from '@battleship/contracts';
import { accept, type Match, type Checked, type SystemCommand } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../../ground/clock';
import { throwIf } from '../../../ground/refusals';
import type { Write } from '../../../ground/storage/backend';
import { SYSTEM } from '../../../play/commands/contexts';
import { MatchesService } from '../../../play/commands/matches.service';
import { Embargo } from '../../../play/embargo';
import { renewPartyCode } from '../../../play/rooms/room-codes';
import { tellOfRuling } from '../../inbox/staff-word';
import { recordAct } from '../audit/audit-trail';
import { confirmRole, type StaffAct } from '../staff-act';
import {
  checkNoBotPlaying,
  checkNotOwnResult,
  checkNotOwnTournament,
  checkNotPlaying,
} from './own-cause';

export type Ruling = Extract<SystemCommand, { type: 'rewind' | 'void' | 'close' }>;

interface Occasion {
  /** A ruling is made once for each admin and command id. */
  readonly commandId?: string;
  /** The player with whose whole career it is done. */
  readonly playerId?: string;
  /** For a ruling that was ordered a while ago, in place of checking the admin's role. It throws `Refused`. */
  readonly confirm?: Write<void>;
}

function actionOf(ruling: Ruling): AuditAction {
  if (ruling.type === 'void') return ruling.voided ? 'void' : 'unvoid';
  return ruling.type === 'close' ? 'end' : 'rewind';
}

/** Any admin may read the audit, so it does not tell how many shots a hunt took. */
function stateOf({ version, phase, captains, outcome, hunt }: Match): AuditState {
  const counts = outcome?.counts ?? false;
  if (hunt) return { phase, counts };
  const shots = captains.reduce((sum, captain) => sum + captain.shots, 0);
  return { version, phase, shots, counts };
}

/** What admins may do to a match. Each appends to its log, in one transaction with the audit entry. */
@Injectable()
export class Rulings {
  constructor(
    private readonly matches: MatchesService,
    private readonly embargo: Embargo,
    private readonly clock: Clock,
  ) {}

  async rule(
    matchId: string,
    ruling: Ruling,
    act: StaffAct,
    { commandId, playerId, confirm }: Occasion = {},
  ): Promise<Checked<Ruled>> {
    const ruled = await this.matches.execute(matchId, SYSTEM, ruling, {
      commandId,
      staffId: act.staffId,
      alongside: async (manager, after, before) => {
        await (confirm ? confirm(manager) : confirmRole(manager, act, 'admin'));
        throwIf(checkNotPlaying(before, act.staffId));
        throwIf(await checkNoBotPlaying(manager, before, act.staffId));
        await renewPartyCode(manager, matchId);
        if (ruling.type === 'close')
          throwIf(await checkNotOwnTournament(manager, matchId, act.staffId));
        else throwIf(await checkNotOwnResult(manager, matchId, act.staffId, ruling.type));
        const target = ruling.type === 'rewind' && { toVersion: ruling.toVersion };
        const states = { before: stateOf(before), after: { ...stateOf(after), ...target } };
        const change = { action: actionOf(ruling), matchId, playerId, ...states };
        await recordAct(manager, act, change, this.clock.now());
        if (ruling.type === 'close' && after.hunt)
          await tellOfRuling(manager, matchId, after, 'ended');
        if (ruling.type !== 'void') return;
        await tellOfRuling(
          manager,
          matchId,
          after,
          ruling.voided ? 'voided' : 'restored',
          playerId,
        );
      },
    });
    if (!ruled.ok) return ruled;
    // An admin may rule on a hunt that they cannot look into, whose version would count its shots.
    const { version, log } = ruled.value;
    const isSecret = await this.embargo.check(matchId, log.match.hunt, act.staffId);
    return accept({ version: isSecret ? 0 : version });
  }
}
