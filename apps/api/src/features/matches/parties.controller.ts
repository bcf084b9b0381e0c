import type { Place } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { valueOrThrow } from '../../ground/refusals';
import { Route, type Call } from '../../identity/access/route';
import { actorOf } from '../../identity/sessions/sessions.service';
import { MatchesService } from '../../play/commands/matches.service';
import { RoomsService } from './rooms.service';

/** What is asked of a party from outside it. */
@Controller()
export class PartiesController {
  constructor(
    private readonly rooms: RoomsService,
    private readonly matches: MatchesService,
  ) {}

  @Route('POST parties/wait')
  async wait({ body: join, caller }: Call<'POST parties/wait'>): Promise<Place> {
    return valueOrThrow(await this.rooms.wait(join, caller));
  }

  @Route('POST parties/reclaim')
  async reclaim({ body: reclaim, caller }: Call<'POST parties/reclaim'>): Promise<Place> {
    return valueOrThrow(await this.rooms.reclaim(reclaim, caller));
  }

  @Route('POST parties/:id/close')
  async close({ params: { id }, caller }: Call<'POST parties/:id/close'>): Promise<void> {
    valueOrThrow(await this.matches.execute(id, actorOf(caller), { type: 'closeRoom' }));
  }
}
