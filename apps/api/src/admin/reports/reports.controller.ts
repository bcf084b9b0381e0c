import {
  idParamsSchema,
  pageSchema,
  reasonedSchema,
  reportCaseSchema,
  reportQuerySchema,
  reportRecordSchema,
  resolutionSchema,
  type Page,
  type Reasoned,
  type ReportCase,
  type ReportQuery,
  type ReportRecord,
  type Resolution,
} from '@battleship/contracts';
import { Body, Controller, Get, Query } from '@nestjs/common';
import { Access, Caller } from '../../accounts/access';
import type { Session } from '../../accounts/sessions.service';
import { Described, parsedBy } from '../../server/schemas';
import { Database } from '../../storage/database';
import { Action, Id } from '../action-route';
import { deedOf } from '../deed';
import { ReportDesk } from './report-desk';
import { listReports } from './report-list';

@Controller('admin/reports')
export class AdminReportsController {
  constructor(
    private readonly database: Database,
    private readonly desk: ReportDesk,
  ) {}

  @Get()
  @Access('moderator')
  @Described({
    summary: 'The queue of reports',
    query: reportQuerySchema,
    reply: pageSchema(reportRecordSchema),
  })
  list(
    @Query(parsedBy(reportQuerySchema)) query: ReportQuery,
    @Caller() { player }: Session,
  ): Promise<Page<ReportRecord>> {
    return listReports(this.database.read, query, player.id);
  }

  @Get(':id')
  @Access('moderator')
  @Described({
    summary: 'A report with its evidence',
    params: idParamsSchema,
    reply: reportCaseSchema,
  })
  caseOf(@Id() id: string, @Caller() { player }: Session): Promise<ReportCase> {
    return this.desk.caseOf(id, player);
  }

  @Action('resolve', 'moderator', 'Uphold a report, with an action or none', {
    body: resolutionSchema,
  })
  async resolve(
    @Id() id: string,
    @Body(parsedBy(resolutionSchema)) body: Resolution,
    @Caller() caller: Session,
  ): Promise<object> {
    await this.desk.resolve(id, body.action, deedOf(caller, body));
    return {};
  }

  @Action('dismiss', 'moderator', 'Dismiss a report')
  async dismiss(
    @Id() id: string,
    @Body(parsedBy(reasonedSchema)) body: Reasoned,
    @Caller() caller: Session,
  ): Promise<object> {
    await this.desk.decide(id, 'dismiss', deedOf(caller, body));
    return {};
  }

  @Action('escalate', 'moderator', 'Pass a report to the admins')
  async escalate(
    @Id() id: string,
    @Body(parsedBy(reasonedSchema)) body: Reasoned,
    @Caller() caller: Session,
  ): Promise<object> {
    await this.desk.decide(id, 'escalate', deedOf(caller, body));
    return {};
  }
}
