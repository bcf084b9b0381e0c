import {
  idParamsSchema,
  joinSchema,
  nothingSchema,
  placeSchema,
  reclaimSchema,
  type IdParams,
  type Join,
  type Place,
  type Reclaim,
} from '@battleship/contracts';
import { Body, Controller, Param, Post } from '@nestjs/common';
import { Access, Caller } from '../accounts/access';
import { actorOf, type Session } from '../accounts/sessions.service';
import { valueOrThrow } from '../server/refusals';
import { Described, parsedBy } from '../server/schemas';
import { MatchesService } from './matches.service';
import { RoomsService } from './rooms.service';

/** What is asked of a party from outside it. */
@Controller('parties')
export class PartiesController {
  constructor(
    private readonly rooms: RoomsService,
    private readonly matches: MatchesService,
  ) {}

  @Post('wait')
  @Access('player')
  @Described({
    summary: 'Take a seat in a party, or wait for one',
    body: joinSchema,
    reply: placeSchema,
  })
  async wait(@Body(parsedBy(joinSchema)) join: Join, @Caller() caller: Session): Promise<Place> {
    return valueOrThrow(await this.rooms.wait(join, caller));
  }

  @Post('reclaim')
  @Access('player')
  @Described({
    summary: 'Ask a party’s shared screen for a seat back',
    body: reclaimSchema,
    reply: placeSchema,
  })
  async reclaim(
    @Body(parsedBy(reclaimSchema)) reclaim: Reclaim,
    @Caller() caller: Session,
  ): Promise<Place> {
    return valueOrThrow(await this.rooms.reclaim(reclaim, caller));
  }

  @Post(':id/close')
  @Access('player')
  @Described({
    summary: 'Close a party whose shared screen is the caller’s',
    params: idParamsSchema,
    reply: nothingSchema,
  })
  async close(
    @Param(parsedBy(idParamsSchema)) { id }: IdParams,
    @Caller() caller: Session,
  ): Promise<object> {
    valueOrThrow(await this.matches.execute(id, actorOf(caller), { type: 'closeRoom' }));
    return {};
  }
}
