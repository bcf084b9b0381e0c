import { accept, type Checked } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { StaffNoteRow } from '../admin/players/staff-note.entity';
import { CaptainNameRow } from '../matches/captain-name.entity';
import { Clock } from '../server/clock';
import type { Write } from '../storage/backend';
import { PastNameRow } from './past-name.entity';
import { FORMER_CAPTAIN, NO_RESET, PlayerRow } from './player.entity';
import { Resignations } from './resignations';
import { checkAnotherAdminRemains } from './roles';
import { SessionsService } from './sessions.service';

const NOBODY: Partial<PlayerRow> = {
  name: FORMER_CAPTAIN,
  nameKey: null,
  searchKey: '',
  lookKey: null,
  lowerLookKey: null,
  role: 'player',
  passwordHash: null,
  recoveryHash: null,
  bannedUntil: null,
  banReason: null,
  ...NO_RESET,
};

/** The end of an identity. It leaves a row, since logs never forget an id. */
@Injectable()
export class Departures {
  constructor(
    private readonly sessions: SessionsService,
    private readonly resignations: Resignations,
    private readonly clock: Clock,
  ) {}

  /**
   * Forgets a player's names and every way of signing in, and resigns their open matches.
   * `alongside` is a write that stands or falls with that, and refuses by throwing `Refused`.
   */
  async erase(
    playerId: string,
    { staffId, alongside }: { staffId?: string; alongside?: Write<void> } = {},
  ): Promise<Checked<object>> {
    const refusal = await this.sessions.writeEnding(async (manager, end) => {
      const isNeeded = await checkAnotherAdminRemains(manager, playerId);
      if (isNeeded) return isNeeded;
      await alongside?.(manager);
      // Before their names go, by which the parties that they wait for are found.
      await this.resignations.schedule(manager, playerId, staffId);
      await manager.update(PlayerRow, { id: playerId }, { ...NOBODY, erasedAt: this.clock.now() });
      for (const kept of [CaptainNameRow, PastNameRow, StaffNoteRow])
        await manager.delete(kept, { playerId });
      await end(playerId);
      return null;
    });
    if (refusal) return refusal;
    await this.resignations.carryOut(playerId);
    return accept({});
  }
}
