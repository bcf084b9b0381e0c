import { accept, type Checked } from '@battleship/engine';
import { FORMER_CAPTAIN } from '@battleship/words';
import { Injectable } from '@nestjs/common';
import { Clock } from '../../ground/clock';
import type { Write } from '../../ground/storage/backend';
import { withBots } from '../../identity/players/owners';
import { PlayerData } from '../../identity/players/player-data';
import { NO_RESET, PlayerRow } from '../../identity/players/player.entity';
import { checkAnotherAdminRemains } from '../../identity/players/roles';
import { SessionsService } from '../../identity/sessions/sessions.service';
import { Resignations } from '../../play/commands/resignations';

const NOBODY: Partial<PlayerRow> = {
  name: FORMER_CAPTAIN,
  nameKey: null,
  searchKey: '',
  lookKey: null,
  lowerLookKey: null,
  flag: null,
  role: 'player',
  passwordHash: null,
  recoveryHash: null,
  bannedUntil: null,
  banReason: null,
  ownBan: null,
  ...NO_RESET,
};

/** The end of an identity. It leaves a row, since logs never forget an id. */
@Injectable()
export class Erasures {
  constructor(
    private readonly sessions: SessionsService,
    private readonly resignations: Resignations,
    private readonly playerData: PlayerData,
    private readonly clock: Clock,
  ) {}

  /**
   * Forgets a player's names and every way of signing in, and resigns their open matches. Their bots go too.
   * `alongside` is a write that stands or falls with that, and refuses by throwing `Refused`.
   */
  async erase(
    playerId: string,
    { staffId, alongside }: { staffId?: string; alongside?: Write<void> } = {},
  ): Promise<Checked<object>> {
    const erased = await this.sessions.writeEnding(async (manager, end) => {
      const isNeeded = await checkAnotherAdminRemains(manager, playerId);
      if (isNeeded) return isNeeded;
      await alongside?.(manager);
      const ids = await withBots(manager, playerId);
      for (const id of ids) {
        // Before their names go, by which the parties that they wait for are found.
        await this.resignations.schedule(manager, id, staffId);
        await manager.update(PlayerRow, { id }, { ...NOBODY, erasedAt: this.clock.now() });
        await this.playerData.erase(manager, id);
        await end(id);
      }
      return accept(ids);
    });
    if (!erased.ok) return erased;
    for (const id of erased.value) await this.resignations.carryOut(id);
    return accept({});
  }
}
