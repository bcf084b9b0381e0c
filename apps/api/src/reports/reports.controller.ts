import { newReportSchema, nothingSchema, type NewReport } from '@battleship/contracts';
import { Body, Controller, Post } from '@nestjs/common';
import { Access, Caller } from '../accounts/access';
import type { Session } from '../accounts/sessions.service';
import { valueOrThrow } from '../server/refusals';
import { Described, parsedBy } from '../server/schemas';
import { ReportsService } from './reports.service';

@Controller('reports')
export class ReportsController {
  constructor(private readonly reports: ReportsService) {}

  @Post()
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
}
