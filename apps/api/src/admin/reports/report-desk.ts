import type { ReportCase, Resolution, Self } from '@battleship/contracts';
import { accept, refuse } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { PlayerRow } from '../../accounts/player.entity';
import { MatchesService } from '../../matches/matches.service';
import { HANDLED, ReportRow } from '../../reports/report.entity';
import { Clock } from '../../server/clock';
import { Refused, throwIf, valueOrThrow, told } from '../../server/refusals';
import { Database } from '../../storage/database';
import { historyWhere, recordDeed } from '../audit/audit-trail';
import { confirmRole, type Deed } from '../deed';
import { matchRecord } from '../matches/match-list';
import { Rulings } from '../matches/rulings';
import { PlayerActions } from '../players/player-actions';
import { playerRecord } from '../players/player-list';
import { headToHead, paceIn } from './evidence';
import { ABOUT_ONESELF, checkMayDecide, seesOwnReports } from './impartiality';
import { reportRecords } from './report-list';

const STATUS_AFTER = { resolve: 'resolved', dismiss: 'dismissed', escalate: 'escalated' } as const;
type Decision = keyof typeof STATUS_AFTER;

const NO_SUCH_REPORT = refuse('no-such-report');

async function findReport(manager: EntityManager, id: string): Promise<ReportRow> {
  const report = await manager.findOneBy(ReportRow, { id });
  if (!report) throw new Refused(NO_SUCH_REPORT);
  return report;
}

/** Where staff weigh a report, and decide it. */
@Injectable()
export class ReportDesk {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchesService,
    private readonly actions: PlayerActions,
    private readonly rulings: Rulings,
    private readonly clock: Clock,
  ) {}

  async caseOf(id: string, { id: staffId, role = 'moderator' }: Self): Promise<ReportCase> {
    const { read } = this.database;
    const row = await findReport(read, id);
    const isOwn = row.playerId === staffId;
    if (isOwn && !(await seesOwnReports(read, staffId))) throw new Refused(ABOUT_ONESELF);
    const [report] = await reportRecords(read, [row], staffId);
    if (!report) throw new Refused(NO_SUCH_REPORT);
    const { matchId } = report;
    const player = await read.findOneByOrFail(PlayerRow, { id: report.player.id });
    const barred = await checkMayDecide(read, row, { id: staffId, role });
    return {
      report,
      standing: playerRecord(player, this.clock.now()),
      barred: barred && told(barred).message,
      match: matchId === null ? null : await matchRecord(read, matchId),
      pace:
        matchId === null ? [] : paceIn(valueOrThrow(await this.matches.inspect(matchId, accept))),
      headToHead: await headToHead(read, row.playerId, report.reporter.id),
      history: await historyWhere(read, { reportId: id }, staffId),
    };
  }

  decide(id: string, decision: Decision, deed: Deed): Promise<void> {
    return this.database.write((manager) => this.record(manager, id, decision, deed));
  }

  /** The action and the resolution are one transaction, so two who act at once cannot both sanction. */
  async resolve(id: string, action: Resolution['action'], by: Deed): Promise<void> {
    const { playerId, matchId } = await findReport(this.database.read, id);
    if (action && playerId === by.staffId) throw new Refused(ABOUT_ONESELF);
    const deed: Deed = {
      ...by,
      report: { id, resolve: (manager) => this.record(manager, id, 'resolve', by) },
    };
    switch (action?.type) {
      case undefined:
        return this.decide(id, 'resolve', by);
      case 'ban':
        return this.actions.ban(playerId, action.until ?? null, deed);
      case 'rename':
        return this.actions.rename(playerId, action.name, deed);
      case 'hide':
        return this.actions.setHidden(playerId, true, deed);
      case 'void':
        if (matchId === null) throw new Refused(refuse('nothing-to-do.no-match'));
        valueOrThrow(await this.rulings.rule(matchId, { type: 'void', voided: true }, deed));
    }
  }

  /** A moderator who may not decide a report can still pass it on, unless it is about them. */
  private async record(
    manager: EntityManager,
    id: string,
    action: Decision,
    deed: Deed,
  ): Promise<void> {
    const role = await confirmRole(manager, deed, 'moderator');
    const report = await findReport(manager, id);
    const { status } = report;
    const barred = await checkMayDecide(manager, report, { id: deed.staffId, role });
    if (report.playerId === deed.staffId) throwIf(barred);
    const after = STATUS_AFTER[action];
    if (HANDLED.includes(status) || status === after)
      throw new Refused(refuse('nothing-to-do.report', { status }));
    if (action !== 'escalate') throwIf(barred);
    await manager.update(ReportRow, { id }, { status: after });
    const change = { action, reportId: id, before: { status }, after: { status: after } };
    await recordDeed(manager, deed, change, this.clock.now());
  }
}
