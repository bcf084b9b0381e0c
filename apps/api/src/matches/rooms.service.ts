import type { Invitation, Join, JoinedMatch, NamedCaptain, Room } from '@battleship/contracts';
import { accept, checkSeatIsFree, refuse, type Result } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { checkName } from '../accounts/check-name';
import { actorOf, type Session } from '../accounts/sessions.service';
import { throwIf } from '../server/refusals';
import { Database } from '../storage/database';
import { nameCaptain } from './captain-names';
import { namedCaptains } from './match-summaries';
import { MatchesService } from './matches.service';
import { checkOpenMatches } from './open-match-limit';
import { codeOfMatch, matchIdForCode } from './room-codes';

const NO_SUCH_CODE = refuse('no-such-code', 'No match has that code. Check it and try again.');

/** How people gather for a match: its code, who is there, and taking a seat. */
@Injectable()
export class RoomsService {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchesService,
  ) {}

  /** Only looks, so that a chat app's preview of a link takes no seat. */
  async invitation(code: string): Promise<Result<Invitation>> {
    const id = await matchIdForCode(this.database.read, code);
    if (id === null) return NO_SUCH_CODE;
    const log = await this.matches.inspect(id, accept);
    if (!log.ok) return log;
    const { match } = log.value;
    const { preset, rules, isRated: rated, bestOf, phase } = match;
    const refusal = checkSeatIsFree(match);
    const closed = refusal && { code: refusal.code, message: refusal.message };
    return accept({
      id,
      preset,
      rules,
      rated,
      bestOf,
      phase,
      closed,
      captains: await this.captainsOf(id),
    });
  }

  async join({ code, name }: Join, caller: Session): Promise<Result<JoinedMatch>> {
    const actor = actorOf(caller);
    const refusal = name === undefined ? null : checkName(name);
    if (refusal) return refusal;
    const id = await matchIdForCode(this.database.read, code);
    if (id === null) return NO_SUCH_CODE;
    const joined = await this.matches.execute(
      id,
      actor,
      { type: 'join' },
      {
        alongside: async (manager, match) => {
          throwIf(await checkOpenMatches(manager, actor.playerId));
          await nameCaptain(manager, id, match, caller.player, name);
        },
      },
    );
    if (!joined.ok) return joined;
    const seat = joined.value.log.match.captainOf(actor.playerId)?.seat;
    if (seat === undefined) throw new Error('A player who joined has no seat.');
    return accept({ id, seat });
  }

  async room(id: string, playerId: string | null): Promise<Result<Omit<Room, 'origin'>>> {
    const log = await this.matches.inspect(id, accept);
    if (!log.ok) return log;
    const { match } = log.value;
    const belongs = playerId === match.hostId || match.captainOf(playerId) !== undefined;
    const code = belongs ? await codeOfMatch(this.database.read, id) : null;
    return accept({ code, captains: await this.captainsOf(id) });
  }

  private async captainsOf(id: string): Promise<NamedCaptain[]> {
    return (await namedCaptains(this.database.read, [id])).get(id) ?? [];
  }
}
