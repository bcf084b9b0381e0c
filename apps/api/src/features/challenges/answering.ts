import type { JoinedMatch, Player, Terms } from '@battleship/contracts';
import {
  accept,
  hasWeapons,
  randomId,
  refuse,
  type Checked,
  type Refusal,
} from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../ground/clock';
import { secureRandom } from '../../ground/secure-random';
import { Database } from '../../ground/storage/database';
import { findPlayer } from '../../identity/players/find-players';
import { toPlayer } from '../../identity/players/player.entity';
import { ClockedDuels, type IsBusy } from '../../play/commands/clocked-duels';
import { checkOpenMatches } from '../../play/commands/open-match-limit';
import { Openings } from '../../play/commands/openings';
import { areKeptApart } from './blocking';
import { ChallengeRow, isKnownTo, TAKER_SEAT } from './challenge.entity';
import { answer, end } from './endings';
import { canBeRated } from './rating';
import { NO_SUCH_CHALLENGE, termsFor } from './views';

const WITHDRAWN = refuse('challenge-closed.withdrawn');

/** What its acceptance comes to, if that does not depend on how things stand with its two players. */
function settled(row: ChallengeRow, takerId: string): Checked<JoinedMatch> | null {
  if (row.matchId !== null && row.takerId === takerId)
    return accept({ id: row.matchId, seat: TAKER_SEAT });
  if (!isKnownTo(row, takerId)) return NO_SUCH_CHALLENGE;
  if (row.senderId === takerId) return refuse('invalid-challenge.own');
  return row.state === 'standing' ? null : refuse(`challenge-closed.${row.state}`);
}

/** Whoever asks everybody for a rated duel is not given an unrated one by a guest or a bot. */
async function checkRated(
  manager: EntityManager,
  { rated }: Terms,
  sender: Player,
  taker: Player,
): Promise<Refusal | null> {
  if (!rated) return null;
  if (taker.guest) return refuse('account-needed.rated');
  return (await canBeRated(manager, sender, taker)) ? null : refuse('cannot-be-rated.bot');
}

/** Accepting, declining and withdrawing. Each is one write, so of two that meet only the first has an effect. */
@Injectable()
export class Answering {
  constructor(
    private readonly database: Database,
    private readonly openings: Openings,
    private readonly duels: ClockedDuels,
    private readonly clock: Clock,
  ) {}

  /** A bot may accept whatever comes, so it gets a duel with weapons only if it `playsWeapons`. */
  async accept(id: string, taker: Player, playsWeapons: boolean): Promise<Checked<JoinedMatch>> {
    const seen = await this.database.read.findOneBy(ChallengeRow, { id });
    if (!seen) return NO_SUCH_CHALLENGE;
    const early = settled(seen, taker.id);
    if (early) return early;
    if (taker.bot && !playsWeapons && hasWeapons(seen.terms.rules)) return refuse('bot-unarmed');
    const checkBothAreFree = await this.lookAtBoth(seen, taker.id);

    return this.database.write(async (manager) => {
      const row = await manager.findOneBy(ChallengeRow, { id });
      if (!row) return NO_SUCH_CHALLENGE;
      const late = settled(row, taker.id);
      if (late) return late;
      const senderRow = await findPlayer(manager, row.senderId);
      if (!senderRow || (await areKeptApart(manager, row.senderId, taker.id))) return WITHDRAWN;
      const sender = toPlayer(senderRow);
      const refusal =
        (await checkRated(manager, row.terms, sender, taker)) ?? (await checkBothAreFree(manager));
      return refusal ?? accept(await this.open(manager, row, sender, taker));
    });
  }

  /** One that was accepted first is refused, since a plain yes would hide the match from its sender. */
  dismiss(id: string, playerId: string): Promise<Checked<null>> {
    return this.database.write(async (manager) => {
      const row = await manager.findOneBy(ChallengeRow, { id });
      if (!row || !isKnownTo(row, playerId)) return NO_SUCH_CHALLENGE;
      const isOwn = row.senderId === playerId;
      if (!isOwn && row.targetId === null) return refuse('not-allowed.challenge');
      if (row.state === 'accepted') return refuse('already-accepted');
      if (row.state !== 'standing') return accept(null);
      if (isOwn) await end(manager, row, { state: 'withdrawn' });
      else await answer(manager, row, { state: 'declined' }, this.clock.now());
      return accept(null);
    });
  }

  private async lookAtBoth(
    { senderId, terms }: ChallengeRow,
    takerId: string,
  ): Promise<(manager: EntityManager) => Promise<Refusal | null>> {
    const lookAt = async (id: string): Promise<IsBusy | null> =>
      terms.rules.clockSeconds === null ? null : this.duels.lookAt(id);
    const [isTakerBusy, isSenderBusy] = [await lookAt(takerId), await lookAt(senderId)];
    return async (manager) => {
      if (await isTakerBusy?.(manager)) return refuse('in-a-duel');
      if (await isSenderBusy?.(manager)) return refuse('rival-busy.duel');
      if (await checkOpenMatches(manager, senderId, 1)) return refuse('rival-busy.matches');
      return checkOpenMatches(manager, takerId, 1);
    };
  }

  private async open(
    manager: EntityManager,
    row: ChallengeRow,
    sender: Player,
    taker: Player,
  ): Promise<JoinedMatch> {
    const [matchId, now] = [randomId(secureRandom), this.clock.now()];
    const terms = await termsFor(manager, row.terms, [sender.id, taker.id], now);
    // First, or the start of the duel would withdraw it with its sender's other live challenges.
    await answer(manager, row, { state: 'accepted', takerId: taker.id, matchId, terms }, now);
    const players = [sender, taker].map(({ id, guest, bot }) => ({ playerId: id, guest, bot }));
    await this.openings.pair(manager, matchId, { ...row.terms, players, byChallenge: true });
    return { id: matchId, seat: TAKER_SEAT };
  }
}
