import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { CaptainNameRow } from '../matches/captain-name.entity';
import { MatchLists } from '../matches/match-lists';
import { MatchesService, SYSTEM } from '../matches/matches.service';
import { mergeSeats } from '../matches/read-models';
import { ReportRow } from '../reports/report.entity';
import { Clock } from '../server/clock';
import { FORMER_CAPTAIN, PlayerRow } from './player.entity';
import { SessionsService, type Session } from './sessions.service';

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
    if (!guest?.player.guest) return;
    const from = guest.player.id;
    for (const matchId of await this.lists.allIdsOf(from)) {
      await this.matches.execute(matchId, SYSTEM, { type: 'reseat', from, to: accountId });
    }
    await this.sessions.writeEnding(async (manager, end) => {
      const stillAGuest = { id: from, nameKey: IsNull(), mergedInto: IsNull() };
      const change = { mergedInto: accountId, name: '' };
      if ((await manager.update(PlayerRow, stillAGuest, change)).affected !== 1) return;
      await mergeSeats(manager, from, accountId);
      await manager.update(CaptainNameRow, { playerId: from }, { playerId: accountId });
      await manager.update(ReportRow, { playerId: from }, { playerId: accountId });
      await manager.update(ReportRow, { reporterId: from }, { reporterId: accountId });
      await end(from);
    });
  }

  /** Resigns a player's open matches, and forgets their name and every way of signing in. */
  async erase(playerId: string): Promise<void> {
    for (const matchId of await this.lists.openIdsOf(playerId)) {
      await this.matches.execute(matchId, { kind: 'player', playerId }, { type: 'resign' });
    }
    await this.sessions.writeEnding(async (manager, end) => {
      const nobody = {
        name: FORMER_CAPTAIN,
        nameKey: null,
        passwordHash: null,
        recoveryHash: null,
      };
      await manager.update(PlayerRow, { id: playerId }, { ...nobody, erasedAt: this.clock.now() });
      await manager.delete(CaptainNameRow, { playerId });
      await end(playerId);
    });
  }
}
