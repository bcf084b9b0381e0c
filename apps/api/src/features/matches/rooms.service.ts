import type {
  Invitation,
  Join,
  JoinedMatch,
  NamedCaptain,
  Place,
  Reclaim,
  Room,
} from '@battleship/contracts';
import {
  accept,
  checkSeatIsFree,
  refuse,
  type Match,
  type NewcomerCommand,
  type Checked,
} from '@battleship/engine';
import type { Language } from '@battleship/words';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../ground/clock';
import { throwIf, refusalBody } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { checkName } from '../../identity/names/check-name';
import { actorOf, type Session } from '../../identity/sessions/sessions.service';
import { MatchesService } from '../../play/commands/matches.service';
import { checkOpenMatches } from '../../play/commands/open-match-limit';
import { nameCaptain, nameClaimant } from '../../play/rooms/captain-names';
import { codeOfMatch, matchIdForCode } from '../../play/rooms/room-codes';
import { areRivalBots } from '../ratings/bots-ladder';
import { isPastDailyLimit } from '../ratings/daily-limit';
import { formerCaptains, namedCaptains, namedRequests } from './match-summaries';

const NO_SUCH_CODE = refuse('no-such-code');

/** How people gather for a match: its code, who is there, and taking a seat. */
@Injectable()
export class RoomsService {
  constructor(
    private readonly database: Database,
    private readonly matches: MatchesService,
    private readonly clock: Clock,
  ) {}

  /** Only looks, so that a chat app's preview of a link takes no seat. */
  async invitation(
    code: string,
    playerId: string | null,
    language: Language,
  ): Promise<Checked<Invitation>> {
    const id = await matchIdForCode(this.database.read, code);
    if (id === null) return NO_SUCH_CODE;
    const log = await this.matches.inspect(id, accept);
    if (!log.ok) return log;
    const { match } = log.value;
    const { preset, rules, bestOf, phase } = match;
    const rated = await this.wouldBeRated(match, playerId);
    const pastDailyLimit =
      match.isPastDailyLimit || (rated && (await this.wouldPassLimit(match, playerId)));
    const refusal = checkSeatIsFree(match);
    const closed = refusal && refusalBody(refusal, language);
    return accept({
      id,
      preset,
      rules,
      rated: rated && !pastDailyLimit,
      ...(pastDailyLimit && { pastDailyLimit }),
      bestOf,
      phase,
      closed,
      captains: await this.captainsOf(id),
    });
  }

  async join(join: Join, caller: Session): Promise<Checked<JoinedMatch>> {
    const joined = await this.enterNamed(join, caller, { type: 'join' });
    if (!joined.ok) return joined;
    const { id, seat } = joined.value;
    if (seat === null) throw new Error('A player who joined has no seat.');
    return accept({ id, seat });
  }

  /** Joins a party or, if that cannot be done yet, holds a place in it. */
  wait(join: Join, caller: Session): Promise<Checked<Place>> {
    return this.enterNamed(join, caller, { type: 'wait' });
  }

  /** Asks a party's shared screen for the seat in which another player sits. */
  reclaim({ code, playerId }: Reclaim, caller: Session): Promise<Checked<Place>> {
    return this.enter(code, caller, { type: 'reclaim', playerId }, (manager, id, match) =>
      nameClaimant(manager, id, match, caller.player, playerId),
    );
  }

  async room(id: string, playerId: string | null): Promise<Checked<Omit<Room, 'origin'>>> {
    const log = await this.matches.inspect(id, accept, playerId);
    if (!log.ok) return log;
    const { match } = log.value;
    const { read } = this.database;
    const belongs =
      playerId === match.hostId || (match.captainOf(playerId) ?? match.requestOf(playerId));
    return accept({
      code: belongs ? await codeOfMatch(read, id) : null,
      captains: await this.captainsOf(id),
      former: await formerCaptains(read, id, match),
      waiting: await namedRequests(read, id, match),
    });
  }

  private async enterNamed(
    { code, name }: Join,
    caller: Session,
    command: NewcomerCommand,
  ): Promise<Checked<Place>> {
    return (
      (name === undefined ? null : checkName(name)) ??
      this.enter(code, caller, command, (manager, id, match) =>
        nameCaptain(manager, id, match, caller.player, name),
      )
    );
  }

  private async enter(
    code: string,
    caller: Session,
    command: NewcomerCommand,
    name: (manager: EntityManager, id: string, match: Match) => Promise<void>,
  ): Promise<Checked<Place>> {
    const actor = actorOf(caller);
    const id = await matchIdForCode(this.database.read, code);
    if (id === null) return NO_SUCH_CODE;
    const entered = await this.matches.execute(id, actor, command, {
      alongside: async (manager, match) => {
        const toCome = match.captainOf(actor.playerId) ? 0 : 1;
        throwIf(await checkOpenMatches(manager, actor.playerId, toCome));
        await name(manager, id, match);
      },
    });
    if (entered.ok) {
      return accept({ id, seat: entered.value.log.match.captainOf(actor.playerId)?.seat ?? null });
    }
    // A rematch may have taken the code since it was looked up.
    const hasMoved =
      entered.code === 'next-round' && (await matchIdForCode(this.database.read, code)) !== id;
    return hasMoved ? this.enter(code, caller, command, name) : entered;
  }

  /** Until both seats are taken, the log cannot say that a bot's duel is for its ladder. */
  private async wouldBeRated(match: Match, playerId: string | null): Promise<boolean> {
    if (!match.rated || match.phase !== 'lobby' || playerId === null) return match.isRated;
    const { read } = this.database;
    if (!(await areRivalBots(read, [playerId]))) return match.isRated;
    return areRivalBots(read, [...new Set([match.hostId, playerId])]);
  }

  private async wouldPassLimit(match: Match, playerId: string | null): Promise<boolean> {
    if (match.phase !== 'lobby' || playerId === null) return false;
    const players = [match.people[0]?.playerId ?? null, playerId];
    return isPastDailyLimit(this.database.read, players, this.clock.now());
  }

  private async captainsOf(id: string): Promise<NamedCaptain[]> {
    return (await namedCaptains(this.database.read, [id])).get(id) ?? [];
  }
}
