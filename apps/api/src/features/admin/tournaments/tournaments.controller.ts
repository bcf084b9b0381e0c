import { nameKey, type Page, type TournamentRecord } from '@battleship/contracts';
import { refuse } from '@battleship/engine';
import { Controller } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../../ground/clock';
import { Refused, throwIf, valueOrThrow } from '../../../ground/refusals';
import { Database } from '../../../ground/storage/database';
import { Route, type Call } from '../../../identity/access/route';
import { TournamentRow } from '../../tournaments/log/tournament.entity';
import { checkTitle } from '../../tournaments/routes/hosting';
import { SERVER, Tournaments } from '../../tournaments/running/tournaments';
import { recordAct, type Change } from '../audit/audit-trail';
import { confirmRole, staffActOf, type StaffAct } from '../staff-act';
import { tournamentsLeftToOthers } from './own-tournaments';
import { listTournaments } from './tournament-list';

/** Each action appends to the tournament's log, in one transaction with its audit entry. */
@Controller()
export class AdminTournamentsController {
  constructor(
    private readonly database: Database,
    private readonly tournaments: Tournaments,
    private readonly clock: Clock,
  ) {}

  @Route('GET admin/tournaments')
  list({ query, caller }: Call<'GET admin/tournaments'>): Promise<Page<TournamentRecord>> {
    return listTournaments(this.database.read, query, caller.player.id);
  }

  @Route('POST admin/tournaments/:id/rename')
  async rename({
    params: { id },
    body,
    caller,
  }: Call<'POST admin/tournaments/:id/rename'>): Promise<void> {
    const [act, { name }] = [staffActOf(caller, body), body];
    throwIf(checkTitle(name));
    const renamed = await this.tournaments.execute(
      id,
      SERVER,
      { type: 'rename' },
      {
        staffId: act.staffId,
        alongside: async (manager, { hostId: playerId }) => {
          await confirmRole(manager, act, 'moderator');
          const row = await manager.findOneByOrFail(TournamentRow, { id });
          if (row.name === name) throw new Refused(refuse('nothing-to-do.tournament-name'));
          await manager.update(TournamentRow, { id }, { name, searchKey: nameKey(name) });
          const states = { before: { name: row.name }, after: { name } };
          await this.record(manager, act, id, { action: 'rename-tournament', playerId, ...states });
        },
      },
    );
    valueOrThrow(renamed);
  }

  @Route('POST admin/tournaments/:id/cancel')
  async cancel({
    params: { id },
    body,
    caller,
  }: Call<'POST admin/tournaments/:id/cancel'>): Promise<void> {
    const act = staffActOf(caller, body);
    const cancelled = await this.tournaments.execute(
      id,
      SERVER,
      { type: 'cancel' },
      {
        staffId: act.staffId,
        alongside: async (manager, after, { phase, hostId: playerId }) => {
          await confirmRole(manager, act, 'admin');
          if (phase === 'cancelled') throw new Refused(refuse('nothing-to-do.cancelled'));
          if ((await tournamentsLeftToOthers(manager, act.staffId)).has(id))
            throw new Refused(refuse('own-match.tournament'));
          const states = { before: { phase }, after: { phase: after.phase } };
          await this.record(manager, act, id, { action: 'cancel-tournament', playerId, ...states });
        },
      },
    );
    valueOrThrow(cancelled);
  }

  /** The entry is filed under the host. Its states name the tournament, by which it can be searched for. */
  private record(
    manager: EntityManager,
    act: StaffAct,
    tournamentId: string,
    { before, after, ...change }: Change,
  ): Promise<void> {
    const states = { before: { tournamentId, ...before }, after: { tournamentId, ...after } };
    return recordAct(manager, act, { ...change, ...states }, this.clock.now());
  }
}
