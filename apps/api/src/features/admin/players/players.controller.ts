import { Readable } from 'node:stream';
import type { Dossier, Page, PlayerRecord } from '@battleship/contracts';
import { Controller, StreamableFile } from '@nestjs/common';
import { Throttle } from '@nestjs/throttler';
import { Not } from 'typeorm';
import { Clock } from '../../../ground/clock';
import { CSV_TYPE } from '../../../ground/http/csv';
import { NO_SUCH_PLAYER, Refused } from '../../../ground/refusals';
import { Database } from '../../../ground/storage/database';
import { Route, type Call } from '../../../identity/access/route';
import { pastNamesOf } from '../../../identity/names/rename-player';
import { findPlayers } from '../../../identity/players/find-players';
import { botsOf, ownerOf } from '../../../identity/players/owners';
import { toPlayer } from '../../../identity/players/player.entity';
import { SessionsService } from '../../../identity/sessions/sessions.service';
import { profileOf } from '../../records/profile';
import { historyWhere, recordAct } from '../audit/audit-trail';
import { staffActOf } from '../staff-act';
import { barredActions } from './barred-actions';
import { listPlayers, playerRecord } from './player-list';
import { playersCsv } from './players-csv';
import { StaffNoteRow } from './staff-note.entity';

@Controller()
export class AdminPlayersController {
  constructor(
    private readonly database: Database,
    private readonly sessions: SessionsService,
    private readonly clock: Clock,
  ) {}

  @Route('GET admin/players')
  list({ query }: Call<'GET admin/players'>): Promise<Page<PlayerRecord>> {
    return listPlayers(this.database.read, query, this.clock.now());
  }

  @Route('GET admin/players.csv')
  @Throttle({ default: { limit: 10 } })
  async export({ query, caller }: Call<'GET admin/players.csv'>): Promise<StreamableFile> {
    const now = this.clock.now();
    const after = { search: query.q ?? '', show: query.show ?? 'everyone' };
    await this.database.write((manager) =>
      recordAct(manager, staffActOf(caller, { reason: '' }), { action: 'export', after }, now),
    );
    return new StreamableFile(Readable.from(playersCsv(this.database.read, query, now)), {
      type: CSV_TYPE,
      disposition: 'attachment; filename="battleship-players.csv"',
    });
  }

  @Route('GET admin/players/:id')
  async dossier({
    params: { id },
    caller: { player: staff },
  }: Call<'GET admin/players/:id'>): Promise<Dossier> {
    const { read } = this.database;
    const row = (await findPlayers(read, [id])).get(id);
    if (!row) throw new Refused(NO_SUCH_PLAYER);
    const playerId = row.id;
    // A note may say who has complained of them.
    const notes =
      playerId === staff.id || row.ownerId === staff.id
        ? []
        : await read.find(StaffNoteRow, { where: { playerId }, order: { id: 'DESC' } });
    const authors = await findPlayers(
      read,
      notes.map(({ staffId }) => staffId),
    );
    const owner = await ownerOf(read, row);
    return {
      player: playerRecord(row, this.clock.now()),
      ...(owner && { owner: toPlayer(owner) }),
      bots: (await botsOf(read, playerId)).map(toPlayer),
      stats: (await profileOf(read, row)).stats,
      ...(row.twoStepSince !== null && { twoStep: true }),
      signIns: await this.sessions.list(playerId, false),
      tokens: await this.sessions.list(playerId, true),
      pastNames: await pastNamesOf(read, playerId),
      sanctions: await historyWhere(read, { playerId, action: Not('note' as const) }, staff.id),
      mayNot: await barredActions(read, row, staff.id, this.clock.now()),
      notes: notes.map(({ staffId, text, at }) => {
        const author = authors.get(staffId);
        return { staff: author ? toPlayer(author) : null, text, at };
      }),
    };
  }
}
