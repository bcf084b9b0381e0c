import {
  createdMatchSchema,
  earlierMatchesSchema,
  eventListSchema,
  idParamsSchema,
  liveMatchesSchema,
  myMatchesSchema,
  newMatchSchema,
  type CreatedMatch,
  type EarlierMatches,
  type EventList,
  type IdParams,
  type LiveMatches,
  type MyMatches,
  type NewMatch,
} from '@battleship/contracts';
import { accept } from '@battleship/engine';
import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import { Access, Caller } from '../accounts/access';
import { actorOf, type Session } from '../accounts/sessions.service';
import { valueOrThrow } from '../server/refusals';
import { Described, parsedBy } from '../server/schemas';
import { MatchLists } from './match-lists';
import { MatchesService } from './matches.service';
import { Openings } from './openings';

@Controller()
export class MatchesController {
  constructor(
    private readonly matches: MatchesService,
    private readonly openings: Openings,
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
    @Caller() caller: Session,
  ): Promise<CreatedMatch> {
    return valueOrThrow(await this.openings.create(request, actorOf(caller)));
  }

  @Get('matches/live')
  @Access('reader')
  @Described({ summary: 'The quick matches in progress', reply: liveMatchesSchema })
  live(): Promise<LiveMatches> {
    return this.lists.live();
  }

  @Get('matches/:id/events')
  @Access('reader')
  @Described({
    summary: 'A match’s log, as the caller may see it',
    params: idParamsSchema,
    reply: eventListSchema,
  })
  async events(
    @Param(parsedBy(idParamsSchema)) { id }: IdParams,
    @Caller() caller: Session | null,
  ): Promise<EventList> {
    const log = valueOrThrow(await this.matches.inspect(id, accept));
    return { events: log.visibleTo(log.match.viewerFor(caller?.player.id ?? null, caller?.isBot)) };
  }

  @Get('matches/:id/series')
  @Access('reader')
  @Described({
    summary: 'Who won the matches of which this is a rematch',
    params: idParamsSchema,
    reply: earlierMatchesSchema,
  })
  async series(@Param(parsedBy(idParamsSchema)) { id }: IdParams): Promise<EarlierMatches> {
    const { match } = valueOrThrow(await this.matches.inspect(id, accept));
    return this.lists.earlierThan(id, match);
  }

  @Get('me/matches')
  @Access('player')
  @Described({ summary: 'The caller’s unfinished matches and record', reply: myMatchesSchema })
  mine(@Caller() { player }: Session): Promise<MyMatches> {
    return this.lists.of(player.id);
  }
}
