import type { Inspection, MatchRecord, Page, Ruled } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { valueOrThrow } from '../../../ground/refusals';
import { Database } from '../../../ground/storage/database';
import { Route, type Call } from '../../../identity/access/route';
import { staffActOf, type StaffAct } from '../staff-act';
import { Inspector } from './inspector';
import { listMatches } from './match-list';
import { Rulings, type Ruling } from './rulings';

@Controller()
export class AdminMatchesController {
  constructor(
    private readonly database: Database,
    private readonly inspector: Inspector,
    private readonly rulings: Rulings,
  ) {}

  @Route('GET admin/matches')
  list({ query }: Call<'GET admin/matches'>): Promise<Page<MatchRecord>> {
    return listMatches(this.database.read, query);
  }

  @Route('GET admin/matches/:id')
  inspect({
    params: { id },
    query,
    caller: { player },
  }: Call<'GET admin/matches/:id'>): Promise<Inspection> {
    return this.inspector.inspect(id, query, player.id);
  }

  @Route('POST admin/matches/:id/rewind')
  rewind({ params: { id }, body, caller }: Call<'POST admin/matches/:id/rewind'>): Promise<Ruled> {
    return this.rule(
      id,
      { type: 'rewind', toVersion: body.toVersion },
      staffActOf(caller, body),
      body.commandId,
    );
  }

  @Route('POST admin/matches/:id/void')
  void({ params: { id }, body, caller }: Call<'POST admin/matches/:id/void'>): Promise<Ruled> {
    return this.rule(id, { type: 'void', voided: true }, staffActOf(caller, body));
  }

  @Route('POST admin/matches/:id/unvoid')
  unvoid({ params: { id }, body, caller }: Call<'POST admin/matches/:id/unvoid'>): Promise<Ruled> {
    return this.rule(id, { type: 'void', voided: false }, staffActOf(caller, body));
  }

  @Route('POST admin/matches/:id/end')
  end({ params: { id }, body, caller }: Call<'POST admin/matches/:id/end'>): Promise<Ruled> {
    return this.rule(id, { type: 'close' }, staffActOf(caller, body));
  }

  private async rule(
    id: string,
    ruling: Ruling,
    act: StaffAct,
    commandId?: string,
  ): Promise<Ruled> {
    return valueOrThrow(await this.rulings.rule(id, ruling, act, { commandId }));
  }
}
