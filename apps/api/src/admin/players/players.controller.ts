import { Readable } from 'node:stream';
import {
  dossierSchema,
  idParamsSchema,
  pageSchema,
  playerQuerySchema,
  playerRecordSchema,
  type Dossier,
  type IdParams,
  type Page,
  type PlayerQuery,
  type PlayerRecord,
} from '@battleship/contracts';
import { Controller, Get, Param, Query, StreamableFile } from '@nestjs/common';
import { Throttle } from '@nestjs/throttler';
import { Not } from 'typeorm';
import { z } from 'zod';
import { Access, Caller } from '../../accounts/access';
import { findPlayers } from '../../accounts/find-players';
import { toPlayer } from '../../accounts/player.entity';
import { pastNamesOf } from '../../accounts/rename-player';
import { SessionsService, type Session } from '../../accounts/sessions.service';
import { profileOf } from '../../records/profile';
import { Clock } from '../../server/clock';
import { NO_SUCH_PLAYER, Refused } from '../../server/refusals';
import { Described, parsedBy } from '../../server/schemas';
import { Database } from '../../storage/database';
import { historyWhere, recordDeed } from '../audit/audit-trail';
import { deedOf } from '../deed';
import { listPlayers, playerRecord } from './player-list';
import { playersCsv } from './players-csv';
import { StaffNoteRow } from './staff-note.entity';

@Controller('admin')
export class AdminPlayersController {
  constructor(
    private readonly database: Database,
    private readonly sessions: SessionsService,
    private readonly clock: Clock,
  ) {}

  @Get('players')
  @Access('moderator')
  @Described({
    summary: 'Search the players',
    query: playerQuerySchema,
    reply: pageSchema(playerRecordSchema),
  })
  list(@Query(parsedBy(playerQuerySchema)) query: PlayerQuery): Promise<Page<PlayerRecord>> {
    return listPlayers(this.database.read, query, this.clock.now());
  }

  @Get('players.csv')
  @Access('moderator')
  @Throttle({ default: { limit: 10 } })
  @Described({
    summary: 'Every page of that search, as CSV',
    query: playerQuerySchema,
    reply: z.string(),
  })
  async export(
    @Query(parsedBy(playerQuerySchema)) query: PlayerQuery,
    @Caller() caller: Session,
  ): Promise<StreamableFile> {
    const now = this.clock.now();
    const after = { search: query.q ?? '', show: query.show ?? 'everyone' };
    await this.database.write((manager) =>
      recordDeed(manager, deedOf(caller, { reason: '' }), { action: 'export', after }, now),
    );
    return new StreamableFile(Readable.from(playersCsv(this.database.read, query, now)), {
      type: 'text/csv; charset=utf-8',
      disposition: 'attachment; filename="battleship-players.csv"',
    });
  }

  @Get('players/:id')
  @Access('moderator')
  @Described({ summary: 'What is known of a player', params: idParamsSchema, reply: dossierSchema })
  async dossier(
    @Param(parsedBy(idParamsSchema)) { id }: IdParams,
    @Caller() { player: staff }: Session,
  ): Promise<Dossier> {
    const { read } = this.database;
    const row = (await findPlayers(read, [id])).get(id);
    if (!row) throw new Refused(NO_SUCH_PLAYER);
    const playerId = row.id;
    // A note may say who has complained of them.
    const notes =
      playerId === staff.id
        ? []
        : await read.find(StaffNoteRow, { where: { playerId }, order: { id: 'DESC' } });
    const authors = await findPlayers(
      read,
      notes.map(({ staffId }) => staffId),
    );
    return {
      player: playerRecord(row, this.clock.now()),
      stats: (await profileOf(read, row)).stats,
      signIns: await this.sessions.list(playerId, false),
      tokens: await this.sessions.list(playerId, true),
      pastNames: await pastNamesOf(read, playerId),
      sanctions: await historyWhere(read, { playerId, action: Not('note' as const) }, staff.id),
      notes: notes.map(({ staffId, text, at }) => {
        const author = authors.get(staffId);
        return { staff: author ? toPlayer(author) : null, text, at };
      }),
    };
  }
}
