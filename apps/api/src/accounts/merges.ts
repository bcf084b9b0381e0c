import { Injectable, type OnModuleInit } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { z } from 'zod';
import { StaffNoteRow } from '../admin/players/staff-note.entity';
import { CaptainNameRow } from '../matches/captain-name.entity';
import { SYSTEM } from '../matches/contexts';
import { MatchesService } from '../matches/matches.service';
import { allMatchIdsOf } from '../matches/players-matches';
import { mergeSeats } from '../matches/read-models';
import { ReportRow } from '../reports/report.entity';
import { Clock } from '../server/clock';
import { stepThrough } from '../tasks/in-steps';
import { TaskKind } from '../tasks/task-kind';
import { Tasks } from '../tasks/tasks';
import { PastNameRow } from './past-name.entity';
import { PlayerRow } from './player.entity';
import { SessionsService, type Session } from './sessions.service';

/** Tells each of a guest's logs which account they have become. */
const RESEAT = new TaskKind('reseat', z.object({ to: z.string(), matchIds: z.array(z.string()) }));

/** Gives a guest's matches to an account. The guest's row stays, since logs never forget an id. */
@Injectable()
export class Merges implements OnModuleInit {
  constructor(
    private readonly sessions: SessionsService,
    private readonly matches: MatchesService,
    private readonly tasks: Tasks,
    private readonly clock: Clock,
  ) {}

  onModuleInit(): void {
    this.tasks.register(RESEAT, ({ subject: from, data }) =>
      stepThrough(data, this.clock, (matchId) =>
        this.matches.execute(matchId, SYSTEM, { type: 'reseat', from, to: data.to }),
      ),
    );
  }

  /**
   * One transaction ends the guest, after which they can take no new seat, and moves their record.
   * The logs follow: the open ones before this returns, and a long career's by themselves.
   */
  async merge(guest: Session | null, to: string): Promise<void> {
    if (!guest?.player.guest || guest.ban) return;
    const from = guest.player.id;
    await this.sessions.writeEnding(async (manager, end) => {
      const stillAGuest = { id: from, nameKey: IsNull(), mergedInto: IsNull() };
      const change = { mergedInto: to, name: '', searchKey: '' };
      if ((await manager.update(PlayerRow, stillAGuest, change)).affected !== 1) return;
      const data = { to, matchIds: await allMatchIdsOf(manager, from) };
      await RESEAT.schedule(manager, from, { dueAt: this.clock.now(), data });
      await mergeSeats(manager, from, to);
      await manager.update(CaptainNameRow, { playerId: from }, { playerId: to });
      await manager.update(PastNameRow, { playerId: from }, { playerId: to });
      await manager.update(StaffNoteRow, { playerId: from }, { playerId: to });
      await manager.update(ReportRow, { playerId: from }, { playerId: to });
      await manager.update(ReportRow, { reporterId: from }, { reporterId: to });
      await end(from);
    });
    await this.tasks.runOnce(RESEAT, from);
  }
}
