import {
  newReportSchema,
  nothingSchema,
  ownReportsSchema,
  seenReportsSchema,
  type NewReport,
  type OwnReports,
  type SeenReports,
} from '@battleship/contracts';
import { Body, Controller, Get, Post } from '@nestjs/common';
import { Access, Caller } from '../accounts/access';
import type { Session } from '../accounts/sessions.service';
import { valueOrThrow } from '../server/refusals';
import { Described, parsedBy } from '../server/schemas';
import { Database } from '../storage/database';
import { reportsBy } from './own-reports';
import { ReportsService } from './reports.service';

@Controller()
export class ReportsController {
  constructor(
    private readonly reports: ReportsService,
    private readonly database: Database,
  ) {}

  @Post('reports')
  @Access('person')
  @Described({
    summary: 'Report a player',
    status: 201,
    body: newReportSchema,
    reply: nothingSchema,
  })
  async file(
    @Body(parsedBy(newReportSchema)) report: NewReport,
    @Caller() { player }: Session,
  ): Promise<object> {
    return valueOrThrow(await this.reports.file(player.id, report));
  }

  @Get('me/reports')
  @Access('person')
  @Described({ summary: 'The caller’s reports, newest first', reply: ownReportsSchema })
  mine(@Caller() { player }: Session): Promise<OwnReports> {
    return reportsBy(this.database.read, player.id);
  }

  @Post('me/reports/seen')
  @Access('person')
  @Described({
    summary: 'Note that the caller has seen which were handled',
    body: seenReportsSchema,
    reply: nothingSchema,
  })
  async markSeen(
    @Body(parsedBy(seenReportsSchema)) { ids }: SeenReports,
    @Caller() { player }: Session,
  ): Promise<object> {
    await this.reports.markSeen(player.id, ids);
    return {};
  }
}
