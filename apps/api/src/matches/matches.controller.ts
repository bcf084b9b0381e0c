import {
  createdMatchSchema,
  earlierMatchesSchema,
  eventListSchema,
  joinedMatchSchema,
  joinSchema,
  matchParamsSchema,
  myMatchesSchema,
  newMatchSchema,
  type CreatedMatch,
  type EarlierMatches,
  type EventList,
  type Join,
  type JoinedMatch,
  type MatchParams,
  type MyMatches,
  type NewMatch,
} from '@battleship/contracts';
import { accept } from '@battleship/engine';
import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import { Throttle } from '@nestjs/throttler';
import { Access, Caller } from '../accounts/access';
import type { Session } from '../accounts/sessions.service';
import { Refused, valueOrThrow } from '../server/refusals';
import { Described, parsedBy } from '../server/schemas';
import { MatchLists } from './match-lists';
import { MatchesService, NO_SUCH_MATCH } from './matches.service';

@Controller()
export class MatchesController {
  constructor(
    private readonly matches: MatchesService,
    private readonly lists: MatchLists,
  ) {}

  @Post('matches')
  @Access('player')
  @Described({
    summary: 'Open a match',
    status: 201,
    body: newMatchSchema,
    reply: createdMatchSchema,
  })
  async create(
    @Body(parsedBy(newMatchSchema)) request: NewMatch,
    @Caller() { player }: Session,
  ): Promise<CreatedMatch> {
    return valueOrThrow(await this.matches.create(request, player.id));
  }

  @Post('matches/join')
  @Access('player')
  @Throttle({ default: { limit: 120 } })
  @Described({ summary: 'Take a seat by room code', body: joinSchema, reply: joinedMatchSchema })
  async join(
    @Body(parsedBy(joinSchema)) { code }: Join,
    @Caller() { player }: Session,
  ): Promise<JoinedMatch> {
    return valueOrThrow(await this.matches.join(code, player.id));
  }

  @Get('matches/:id/events')
  @Access('anyone')
  @ApiParam({ name: 'id', type: String })
  @Described({ summary: 'A match’s log, as the caller may see it', reply: eventListSchema })
  async events(
    @Param(parsedBy(matchParamsSchema)) { id }: MatchParams,
    @Caller() caller: Session | null,
  ): Promise<EventList> {
    const log = valueOrThrow(await this.matches.inspect(id, accept));
    return { events: log.visibleTo(log.match.viewerFor(caller?.player.id ?? null)) };
  }

  @Get('matches/:id/series')
  @Access('anyone')
  @ApiParam({ name: 'id', type: String })
  @Described({
    summary: 'Who won the matches of which this is a rematch',
    reply: earlierMatchesSchema,
  })
  async series(@Param(parsedBy(matchParamsSchema)) { id }: MatchParams): Promise<EarlierMatches> {
    const earlier = await this.lists.earlierThan(id);
    if (!earlier) throw new Refused(NO_SUCH_MATCH);
    return earlier;
  }

  @Get('me/matches')
  @Access('player')
  @Described({ summary: 'The caller’s unfinished matches and record', reply: myMatchesSchema })
  mine(@Caller() { player }: Session): Promise<MyMatches> {
    return this.lists.of(player.id);
  }
}
