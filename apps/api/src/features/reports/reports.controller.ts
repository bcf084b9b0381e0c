import type { OwnReports } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { valueOrThrow } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { Route, type Call } from '../../identity/access/route';
import { reportsBy } from './own-reports';
import { ReportsService } from './reports.service';

@Controller()
export class ReportsController {
  constructor(
    private readonly reports: ReportsService,
    private readonly database: Database,
  ) {}

  @Route('POST reports')
  async file({ body: report, caller: { player } }: Call<'POST reports'>): Promise<void> {
    valueOrThrow(await this.reports.file(player.id, report));
  }

  @Route('GET me/reports')
  mine({ caller: { player } }: Call<'GET me/reports'>): Promise<OwnReports> {
    return reportsBy(this.database.read, player.id);
  }

  @Route('POST me/reports/seen')
  async markSeen({
    body: { ids },
    caller: { player },
  }: Call<'POST me/reports/seen'>): Promise<void> {
    await this.reports.markSeen(player.id, ids);
  }
}
