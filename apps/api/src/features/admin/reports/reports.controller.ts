import type { Page, ReportCase, ReportRecord } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { Database } from '../../../ground/storage/database';
import { Route, type Call } from '../../../identity/access/route';
import { staffActOf } from '../staff-act';
import { ReportDecisions } from './report-decisions';
import { listReports } from './report-list';

@Controller()
export class AdminReportsController {
  constructor(
    private readonly database: Database,
    private readonly decisions: ReportDecisions,
  ) {}

  @Route('GET admin/reports')
  list({ query, caller: { player } }: Call<'GET admin/reports'>): Promise<Page<ReportRecord>> {
    return listReports(this.database.read, query, player.id);
  }

  @Route('GET admin/reports/:id')
  caseOf({
    params: { id },
    caller: { player },
  }: Call<'GET admin/reports/:id'>): Promise<ReportCase> {
    return this.decisions.caseOf(id, player);
  }

  @Route('POST admin/reports/:id/resolve')
  async resolve({
    params: { id },
    body,
    caller,
  }: Call<'POST admin/reports/:id/resolve'>): Promise<void> {
    await this.decisions.resolve(id, body.action, staffActOf(caller, body));
  }

  @Route('POST admin/reports/:id/dismiss')
  async dismiss({
    params: { id },
    body,
    caller,
  }: Call<'POST admin/reports/:id/dismiss'>): Promise<void> {
    await this.decisions.decide(id, 'dismiss', staffActOf(caller, body));
  }

  @Route('POST admin/reports/:id/escalate')
  async escalate({
    params: { id },
    body,
    caller,
  }: Call<'POST admin/reports/:id/escalate'>): Promise<void> {
    await this.decisions.decide(id, 'escalate', staffActOf(caller, body));
  }
}
