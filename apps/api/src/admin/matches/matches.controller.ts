import {
  idParamsSchema,
  inspectionQuerySchema,
  inspectionSchema,
  matchQuerySchema,
  matchRecordSchema,
  pageSchema,
  reasonedSchema,
  rewindSchema,
  ruledSchema,
  type Inspection,
  type InspectionQuery,
  type MatchQuery,
  type MatchRecord,
  type Page,
  type Reasoned,
  type Rewind,
  type Ruled,
} from '@battleship/contracts';
import { Body, Controller, Get, Query } from '@nestjs/common';
import { Access, Caller } from '../../accounts/access';
import type { Session } from '../../accounts/sessions.service';
import { valueOrThrow } from '../../server/refusals';
import { Described, parsedBy } from '../../server/schemas';
import { Database } from '../../storage/database';
import { Action, Id } from '../action-route';
import { deedOf, type Deed } from '../deed';
import { Inspector } from './inspector';
import { listMatches } from './match-list';
import { Rulings, type Ruling } from './rulings';

@Controller('admin/matches')
export class AdminMatchesController {
  constructor(
    private readonly database: Database,
    private readonly inspector: Inspector,
    private readonly rulings: Rulings,
  ) {}

  @Get()
  @Access('moderator')
  @Described({
    summary: 'Search the matches',
    query: matchQuerySchema,
    reply: pageSchema(matchRecordSchema),
  })
  list(@Query(parsedBy(matchQuerySchema)) query: MatchQuery): Promise<Page<MatchRecord>> {
    return listMatches(this.database.read, query);
  }

  @Get(':id')
  @Access('moderator')
  @Described({
    summary: 'A match’s log with its actors. A look at live fleets is audited',
    params: idParamsSchema,
    query: inspectionQuerySchema,
    reply: inspectionSchema,
  })
  inspect(
    @Id() id: string,
    @Query(parsedBy(inspectionQuerySchema)) query: InspectionQuery,
    @Caller() { player }: Session,
  ): Promise<Inspection> {
    return this.inspector.inspect(id, query, player.id);
  }

  @Action('rewind', 'admin', 'Rewind a match, or undo a rewind', {
    body: rewindSchema,
    reply: ruledSchema,
  })
  rewind(
    @Id() id: string,
    @Body(parsedBy(rewindSchema)) body: Rewind,
    @Caller() caller: Session,
  ): Promise<Ruled> {
    return this.rule(
      id,
      { type: 'rewind', toVersion: body.toVersion },
      deedOf(caller, body),
      body.commandId,
    );
  }

  @Action('void', 'admin', 'Take back a match’s result', { reply: ruledSchema })
  void(
    @Id() id: string,
    @Body(parsedBy(reasonedSchema)) body: Reasoned,
    @Caller() caller: Session,
  ): Promise<Ruled> {
    return this.rule(id, { type: 'void', voided: true }, deedOf(caller, body));
  }

  @Action('unvoid', 'admin', 'Restore a void match’s result', { reply: ruledSchema })
  unvoid(
    @Id() id: string,
    @Body(parsedBy(reasonedSchema)) body: Reasoned,
    @Caller() caller: Session,
  ): Promise<Ruled> {
    return this.rule(id, { type: 'void', voided: false }, deedOf(caller, body));
  }

  @Action('end', 'admin', 'Close a match with no winner', { reply: ruledSchema })
  end(
    @Id() id: string,
    @Body(parsedBy(reasonedSchema)) body: Reasoned,
    @Caller() caller: Session,
  ): Promise<Ruled> {
    return this.rule(id, { type: 'close' }, deedOf(caller, body));
  }

  private async rule(id: string, ruling: Ruling, deed: Deed, commandId?: string): Promise<Ruled> {
    return valueOrThrow(await this.rulings.rule(id, ruling, deed, { commandId }));
  }
}
