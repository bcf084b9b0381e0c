import type { CreatedTournament } from '@battleship/contracts';
import type { TournamentCommand } from '@battleship/tournament';
import { Controller } from '@nestjs/common';
import { valueOrThrow } from '../../../ground/refusals';
import { Route, type Call } from '../../../identity/access/route';
import { actorOf, type Session } from '../../../identity/sessions/sessions.service';
import { Tournaments } from '../running/tournaments';
import { Entering } from './entering';
import { Hosting } from './hosting';

/** The routes that change a tournament. */
@Controller()
export class TournamentActionsController {
  constructor(
    private readonly hosting: Hosting,
    private readonly entering: Entering,
    private readonly tournaments: Tournaments,
  ) {}

  @Route('POST tournaments')
  async create({ body, caller }: Call<'POST tournaments'>): Promise<CreatedTournament> {
    return valueOrThrow(await this.hosting.create(body, actorOf(caller)));
  }

  @Route('POST tournaments/join')
  async join({ body, caller }: Call<'POST tournaments/join'>): Promise<{ id: string }> {
    return valueOrThrow(await this.entering.join(body, caller));
  }

  @Route('PATCH tournaments/:id')
  async update({ params, body, caller }: Call<'PATCH tournaments/:id'>): Promise<void> {
    valueOrThrow(await this.hosting.update(params.id, body, actorOf(caller)));
  }

  @Route('POST tournaments/:id/start')
  async start({ params, caller }: Call<'POST tournaments/:id/start'>): Promise<void> {
    valueOrThrow(await this.hosting.start(params.id, actorOf(caller)));
  }

  @Route('POST tournaments/:id/end')
  end({ params, caller }: Call<'POST tournaments/:id/end'>): Promise<void> {
    return this.send(params.id, caller, { type: 'end' });
  }

  @Route('POST tournaments/:id/hold')
  hold({ params, body, caller }: Call<'POST tournaments/:id/hold'>): Promise<void> {
    return this.send(params.id, caller, { type: 'hold', ...body });
  }

  @Route('POST tournaments/:id/remove')
  remove({ params, body, caller }: Call<'POST tournaments/:id/remove'>): Promise<void> {
    return this.send(params.id, caller, { type: 'remove', ...body });
  }

  @Route('POST tournaments/:id/decide')
  decide({ params, body, caller }: Call<'POST tournaments/:id/decide'>): Promise<void> {
    const pairingId = /^\d+$/.test(body.pairingId) ? Number(body.pairingId) : 0;
    return this.send(params.id, caller, { type: 'decide', pairingId, winnerId: body.winnerId });
  }

  @Route('POST tournaments/:id/pause')
  async pause({ params, body, caller }: Call<'POST tournaments/:id/pause'>): Promise<void> {
    valueOrThrow(await this.entering.setPaused(params.id, body.paused, caller));
  }

  @Route('POST tournaments/:id/leave')
  leave({ params, caller }: Call<'POST tournaments/:id/leave'>): Promise<void> {
    return this.send(params.id, caller, { type: 'leave' });
  }

  private async send(id: string, caller: Session, command: TournamentCommand): Promise<void> {
    valueOrThrow(await this.tournaments.execute(id, actorOf(caller), command));
  }
}
