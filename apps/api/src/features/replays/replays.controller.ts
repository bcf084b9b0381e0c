import {
  MATCH_FILE,
  type JoinedMatch,
  type MatchFile,
  type NamedCaptain,
  type ReviewReply,
} from '@battleship/contracts';
import { accept, refuse, type Checked, type MatchLog } from '@battleship/engine';
import { Controller } from '@nestjs/common';
import { normalizeIp } from '@nestjs/throttler';
import { valueOrThrow } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { Route, type Call } from '../../identity/access/route';
import { actorOf } from '../../identity/sessions/sessions.service';
import { MatchesService } from '../../play/commands/matches.service';
import { Openings } from '../../play/commands/openings';
import { formerCaptains, namedCaptains } from '../matches/match-summaries';
import { BranchesByAddress } from './branches-by-address';
import { Reviews } from './reviews';

const NOT_FINISHED = refuse('not-finished');

function ifRevealed(log: MatchLog): Checked<MatchLog> {
  const { outcome, hunt } = log.match;
  if (!outcome) return NOT_FINISHED;
  return hunt && outcome.wasClosed ? refuse('fleet-not-shown') : accept(log);
}

function nameOf({ ai, player }: NamedCaptain): string {
  return ai ? ai.charAt(0).toUpperCase() + ai.slice(1) : (player?.name ?? '');
}

function namesOf(captains: readonly NamedCaptain[]): MatchFile['captains'] {
  return captains.map((captain) => ({ seat: captain.seat, name: nameOf(captain) }));
}

/** What can be done with a finished match. */
@Controller()
export class ReplaysController {
  constructor(
    private readonly matches: MatchesService,
    private readonly openings: Openings,
    private readonly branches: BranchesByAddress,
    private readonly reviews: Reviews,
    private readonly database: Database,
  ) {}

  @Route('GET matches/:id/export')
  async export({
    params: { id },
    caller,
    response,
  }: Call<'GET matches/:id/export'>): Promise<MatchFile> {
    const log = await this.finished(id, caller?.player.id);
    const named = (await namedCaptains(this.database.read, [id])).get(id) ?? [];
    const captains = namesOf(named.filter(({ seat }) => !log.match.findCaptain(seat)?.isQuarry));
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

  @Route('GET matches/:id/review')
  async review({
    params: { id },
    response,
    caller,
    address,
  }: Call<'GET matches/:id/review'>): Promise<ReviewReply> {
    const asker = caller?.player.id ?? normalizeIp(address);
    const reply = valueOrThrow(
      this.reviews.of(id, await this.finished(id, caller?.player.id), asker),
    );
    if ('progress' in reply) response.status(202);
    return reply;
  }

  @Route('POST matches/:id/branch')
  async branch({
    params: { id: fromId },
    body: branch,
    caller,
    address,
  }: Call<'POST matches/:id/branch'>): Promise<JoinedMatch> {
    const id = valueOrThrow(
      await this.branches.allowing(address, () =>
        this.openings.branch(fromId, branch, actorOf(caller)),
      ),
    );
    const { people } = valueOrThrow(await this.matches.inspect(id, accept)).match;
    return { id, seat: people[0]?.seat ?? 0 };
  }

  private async finished(id: string, readerId?: string): Promise<MatchLog> {
    return valueOrThrow(await this.matches.inspect(id, ifRevealed, readerId));
  }
}
