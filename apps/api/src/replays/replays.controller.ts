import {
  branchSchema,
  idParamsSchema,
  joinedMatchSchema,
  MATCH_FILE,
  matchFileSchema,
  reviewReplySchema,
  type Branch,
  type IdParams,
  type JoinedMatch,
  type MatchFile,
  type NamedCaptain,
  type ReviewReply,
} from '@battleship/contracts';
import { accept, refuse, type MatchLog } from '@battleship/engine';
import { Body, Controller, Get, Ip, Param, Post, Res } from '@nestjs/common';
import { normalizeIp } from '@nestjs/throttler';
import type { Response } from 'express';
import { Access, Caller } from '../accounts/access';
import { actorOf, type Session } from '../accounts/sessions.service';
import { BranchesByAddress } from '../matches/branch-limit';
import { formerCaptains, namedCaptains } from '../matches/match-summaries';
import { MatchesService } from '../matches/matches.service';
import { Openings } from '../matches/openings';
import { valueOrThrow } from '../server/refusals';
import { Described, parsedBy } from '../server/schemas';
import { Database } from '../storage/database';
import { Reviews } from './reviews';

const NOT_FINISHED = refuse('not-finished');

function nameOf({ ai, player }: NamedCaptain): string {
  return ai ? ai.charAt(0).toUpperCase() + ai.slice(1) : (player?.name ?? '');
}

function namesOf(captains: readonly NamedCaptain[]): MatchFile['captains'] {
  return captains.map((captain) => ({ seat: captain.seat, name: nameOf(captain) }));
}

/** What can be done with a finished match. */
@Controller('matches/:id')
export class ReplaysController {
  constructor(
    private readonly matches: MatchesService,
    private readonly openings: Openings,
    private readonly branches: BranchesByAddress,
    private readonly reviews: Reviews,
    private readonly database: Database,
  ) {}

  @Get('export')
  @Access('reader')
  @Described({
    summary: 'A finished match as one file',
    params: idParamsSchema,
    reply: matchFileSchema,
  })
  async export(
    @Param(parsedBy(idParamsSchema)) { id }: IdParams,
    @Res({ passthrough: true }) response: Response,
  ): Promise<MatchFile> {
    const log = await this.finished(id);
    const named = (await namedCaptains(this.database.read, [id])).get(id) ?? [];
    const captains = namesOf(named);
    const former = namesOf(await formerCaptains(this.database.read, id, log.match));
    response.attachment(`battleship-${id}.json`);
    const { format, version } = MATCH_FILE;
    return {
      format,
      version,
      id,
      captains,
      ...(former.length > 0 && { former }),
      events: log.visibleTo('onlooker'),
    };
  }

  @Get('review')
  @Access('reader')
  @Described({
    summary: 'A finished match’s review, or 202 with its progress',
    params: idParamsSchema,
    reply: reviewReplySchema,
  })
  async review(
    @Param(parsedBy(idParamsSchema)) { id }: IdParams,
    @Res({ passthrough: true }) response: Response,
    @Caller() caller: Session | null,
    @Ip() address = '',
  ): Promise<ReviewReply> {
    const asker = caller?.player.id ?? normalizeIp(address);
    const reply = valueOrThrow(this.reviews.of(id, await this.finished(id), asker));
    if ('progress' in reply) response.status(202);
    return reply;
  }

  @Post('branch')
  @Access('player')
  @Described({
    summary: 'Play on against the AI from a move of a finished duel',
    status: 201,
    params: idParamsSchema,
    body: branchSchema,
    reply: joinedMatchSchema,
  })
  async branch(
    @Param(parsedBy(idParamsSchema)) { id: fromId }: IdParams,
    @Body(parsedBy(branchSchema)) branch: Branch,
    @Caller() caller: Session,
    @Ip() address: string,
  ): Promise<JoinedMatch> {
    const id = valueOrThrow(
      await this.branches.allowing(address, () =>
        this.openings.branch(fromId, branch, actorOf(caller)),
      ),
    );
    const { people } = valueOrThrow(await this.matches.inspect(id, accept)).match;
    return { id, seat: people[0]?.seat ?? 0 };
  }

  private async finished(id: string): Promise<MatchLog> {
    return valueOrThrow(
      await this.matches.inspect(id, (log) => (log.match.outcome ? accept(log) : NOT_FINISHED)),
    );
  }
}
