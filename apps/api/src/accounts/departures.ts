import { accept, type Result } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { StaffNoteRow } from '../admin/players/staff-note.entity';
import { CaptainNameRow } from '../matches/captain-name.entity';
import { SYSTEM } from '../matches/contexts';
import { MatchLists } from '../matches/match-lists';
import { MatchesService } from '../matches/matches.service';
import { mergeSeats } from '../matches/read-models';
import { ReportRow } from '../reports/report.entity';
import { Clock } from '../server/clock';
import type { Write } from '../storage/backend';
import { PastNameRow } from './past-name.entity';
import { FORMER_CAPTAIN, NO_RESET, PlayerRow } from './player.entity';
import { checkAnotherAdminRemains } from './roles';
import { SessionsService, type Session } from './sessions.service';

const NOBODY: Partial<PlayerRow> = {
  name: FORMER_CAPTAIN,
  nameKey: null,
  searchKey: '',
  role: 'player',
  passwordHash: null,
  recoveryHash: null,
  bannedUntil: null,
  banReason: null,
  ...NO_RESET,
};

/** The two ends of an identity. Each leaves a row, since logs never forget an id. */
@Injectable()
export class Departures {
  constructor(
    private readonly sessions: SessionsService,
    private readonly matches: MatchesService,
    private readonly lists: MatchLists,
    private readonly clock: Clock,
  ) {}

  /** Gives a guest's matches to an account. If it is cut short the guest remains, and can ask again. */
  async merge(guest: Session | null, accountId: string): Promise<void> {
    if (!guest?.player.guest || guest.ban) return;
    const from = guest.player.id;
    for (const matchId of await this.lists.allIdsOf(from)) {
      await this.matches.execute(matchId, SYSTEM, { type: 'reseat', from, to: accountId });
    }
    await this.sessions.writeEnding(async (manager, end) => {
      const stillAGuest = { id: from, nameKey: IsNull(), mergedInto: IsNull() };
      const change = { mergedInto: accountId, name: '', searchKey: '' };
      if ((await manager.update(PlayerRow, stillAGuest, change)).affected !== 1) return;
      await mergeSeats(manager, from, accountId);
      await manager.update(CaptainNameRow, { playerId: from }, { playerId: accountId });
      await manager.update(PastNameRow, { playerId: from }, { playerId: accountId });
      await manager.update(StaffNoteRow, { playerId: from }, { playerId: accountId });
      await manager.update(ReportRow, { playerId: from }, { playerId: accountId });
      await manager.update(ReportRow, { reporterId: from }, { reporterId: accountId });
      await end(from);
    });
  }

  /**
   * Forgets a player's names and every way of signing in, and resigns their open matches.
   * `alongside` is a write that stands or falls with that, and refuses by throwing `Refused`.
   */
  async erase(
    playerId: string,
    { staffId, alongside }: { staffId?: string; alongside?: Write<void> } = {},
  ): Promise<Result<object>> {
    const refusal = await this.sessions.writeEnding(async (manager, end) => {
      const isNeeded = await checkAnotherAdminRemains(manager, playerId);
      if (isNeeded) return isNeeded;
      await alongside?.(manager);
      await manager.update(PlayerRow, { id: playerId }, { ...NOBODY, erasedAt: this.clock.now() });
      for (const kept of [CaptainNameRow, PastNameRow, StaffNoteRow])
        await manager.delete(kept, { playerId });
      await end(playerId);
      return null;
    });
    if (refusal) return refusal;
    await this.resignAll(playerId, staffId);
    return accept({});
  }

  /** If this is cut short, the sweep finishes it. */
  async resignAll(playerId: string, staffId?: string): Promise<void> {
    const actor = { kind: 'player', playerId } as const;
    for (const matchId of await this.lists.openIdsOf(playerId)) {
      await this.matches.execute(matchId, actor, { type: 'resign' }, { staffId });
    }
  }
}
