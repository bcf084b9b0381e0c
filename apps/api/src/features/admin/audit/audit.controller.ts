import type { AuditEntry, Page } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { Database } from '../../../ground/storage/database';
import { Route, type Call } from '../../../identity/access/route';
import { searchAudit } from './audit-trail';

@Controller()
export class AuditController {
  constructor(private readonly database: Database) {}

  @Route('GET admin/audit')
  search({ query, caller: { player } }: Call<'GET admin/audit'>): Promise<Page<AuditEntry>> {
    return searchAudit(this.database.read, query, player.id);
  }
}
