import {
  auditEntrySchema,
  auditQuerySchema,
  pageSchema,
  type AuditEntry,
  type AuditQuery,
  type Page,
} from '@battleship/contracts';
import { Controller, Get, Query } from '@nestjs/common';
import { Access, Caller } from '../../accounts/access';
import type { Session } from '../../accounts/sessions.service';
import { Described, parsedBy } from '../../server/schemas';
import { Database } from '../../storage/database';
import { searchAudit } from './audit-trail';

@Controller('admin/audit')
export class AuditController {
  constructor(private readonly database: Database) {}

  @Get()
  @Access('moderator')
  @Described({
    summary: 'Search what staff have done',
    query: auditQuerySchema,
    reply: pageSchema(auditEntrySchema),
  })
  search(
    @Query(parsedBy(auditQuerySchema)) query: AuditQuery,
    @Caller() { player }: Session,
  ): Promise<Page<AuditEntry>> {
    return searchAudit(this.database.read, query, player.id);
  }
}
