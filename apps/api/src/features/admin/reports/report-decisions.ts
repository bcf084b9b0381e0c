import type { ReportCase, Resolution, Self } from '@battleship/contracts';
import { accept, refuse } from '@battleship/engine';
import { messageOf } from '@battleship/words';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../../ground/clock';
import { Refused, throwIf, valueOrThrow } from '../../../ground/refusals';
import { Database } from '../../../ground/storage/database';
import { PlayerRow } from '../../../identity/players/player.entity';
import { MatchesService } from '../../../play/commands/matches.service';
import { tellReporter } from '../../reports/own-reports';
import { HANDLED, ReportRow } from '../../reports/report.entity';
import { historyWhere, recordAct } from '../audit/audit-trail';
import { matchRecord } from '../matches/match-list';
import { barredRulings } from '../matches/own-cause';
import { Rulings } from '../matches/rulings';
import { PlayerActions } from '../players/player-actions';
import { playerRecord } from '../players/player-list';
import { confirmRole, type StaffAct } from '../staff-act';
import { headToHead, paceIn } from './evidence';
import { ABOUT_ONESELF, checkMayDecide, isAbout, seesOwnReports } from './impartiality';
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
export class ReportDecisions {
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
    const isOwn = await isAbout(read, row, staffId);
    if (isOwn && !(await seesOwnReports(read, staffId))) throw new Refused(ABOUT_ONESELF);
    const [report] = await reportRecords(read, [row], staffId);
    if (!report) throw new Refused(NO_SUCH_REPORT);
    const { matchId } = report;
    const player = await read.findOneByOrFail(PlayerRow, { id: report.player.id });
    const barred = await checkMayDecide(read, row, { id: staffId, role });
    return {
      report,
      standing: playerRecord(player, this.clock.now()),
      barred: barred && messageOf(barred),
      match: matchId === null ? null : await matchRecord(read, matchId),
      mayNot: matchId === null ? [] : await barredRulings(read, matchId, staffId),
      pace: matchId === null ? [] : await this.paceOf(matchId, staffId),
      headToHead: await headToHead(read, row.playerId, report.reporter.id),
      history: await historyWhere(read, { reportId: id }, staffId),
    };
  }

  decide(id: string, decision: Decision, act: StaffAct): Promise<void> {
    return this.database.write((manager) => this.record(manager, id, decision, act));
  }

  /** The action and the resolution are one transaction, so two who act at once cannot both sanction. */
  async resolve(id: string, action: Resolution['action'], by: StaffAct): Promise<void> {
    const report = await findReport(this.database.read, id);
    const { playerId, matchId } = report;
    if (action && (await isAbout(this.database.read, report, by.staffId)))
      throw new Refused(ABOUT_ONESELF);
    const act: StaffAct = {
      ...by,
      report: { id, resolve: (manager) => this.record(manager, id, 'resolve', by) },
    };
    switch (action?.type) {
      case undefined:
        return this.decide(id, 'resolve', by);
      case 'ban':
        return this.actions.ban(playerId, action.until ?? null, act);
      case 'rename':
        return this.actions.rename(playerId, action.name, act);
      case 'hide':
        return this.actions.setHidden(playerId, true, act);
      case 'void':
        if (matchId === null) throw new Refused(refuse('nothing-to-do.no-match'));
        valueOrThrow(await this.rulings.rule(matchId, { type: 'void', voided: true }, act));
    }
  }

  /** A report about a hunt can be read and decided while the hunt itself is still a secret. */
  private async paceOf(matchId: string, staffId: string): Promise<ReportCase['pace']> {
    const log = await this.matches.inspect(matchId, accept, staffId);
    return !log.ok && log.code === 'hunt-not-over' ? [] : paceIn(valueOrThrow(log));
  }

  /** A moderator who may not decide a report can still pass it on, unless it is about them. */
  private async record(
    manager: EntityManager,
    id: string,
    action: Decision,
    act: StaffAct,
  ): Promise<void> {
    const role = await confirmRole(manager, act, 'moderator');
    const report = await findReport(manager, id);
    const { status } = report;
    const barred = await checkMayDecide(manager, report, { id: act.staffId, role });
    if (await isAbout(manager, report, act.staffId)) throwIf(barred);
    const after = STATUS_AFTER[action];
    if (HANDLED.includes(status) || status === after)
      throw new Refused(refuse('nothing-to-do.report', { status }));
    if (action !== 'escalate') throwIf(barred);
    await manager.update(ReportRow, { id }, { status: after });
    if (HANDLED.includes(after)) await tellReporter(manager, report, this.clock.now());
    const change = { action, reportId: id, before: { status }, after: { status: after } };
    await recordAct(manager, act, change, this.clock.now());
  }
}
