import type { NewChallenge, Player, SentChallenge } from '@battleship/contracts';
import { accept, isSlow, refuse, type Checked, type Refusal } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Clock } from '../../ground/clock';
import { NO_SUCH_PLAYER, NOT_SIGNED_IN } from '../../ground/refusals';
import { Database } from '../../ground/storage/database';
import { banOf, checkBan } from '../../identity/players/bans';
import { findPlayer } from '../../identity/players/find-players';
import { toPlayer } from '../../identity/players/player.entity';
import { ClockedDuels } from '../../play/commands/clocked-duels';
import { idFor } from '../../play/commands/command-ids';
import { checkOpenMatches } from '../../play/commands/open-match-limit';
import { Openings } from '../../play/commands/openings';
import { deliver } from '../inbox/delivery';
import { hasBlocked } from '../people/blocks';
import { takesChallengesFrom } from '../people/privacy';
import { blocksChallengesFrom } from './blocking';
import { ChallengeRow, STANDING } from './challenge.entity';
import { announceChange, EXPIRY } from './endings';
import { expiryOf } from './lapses';
import { canBeRated } from './rating';
import { checkSendingLimits } from './sending-limits';
import { termsFor } from './views';

/** A request can be let in just before its player is merged, erased or banned. */
async function checkSender(
  manager: EntityManager,
  id: string,
  now: number,
): Promise<Refusal | null> {
  const row = await findPlayer(manager, id);
  return row?.id === id ? checkBan(row, now) : NOT_SIGNED_IN;
}

/** No answer here depends on whether the target has blocked the sender. */
async function findTarget(
  manager: EntityManager,
  id: string,
  sender: Player,
  now: number,
): Promise<Checked<Player>> {
  const row = await findPlayer(manager, id);
  if (!row) return NO_SUCH_PLAYER;
  const target = toPlayer(row);
  if (target.id === sender.id) return refuse('invalid-challenge.self');
  if (target.guest) return refuse('invalid-challenge.guest');
  if (await hasBlocked(manager, sender.id, target.id)) return refuse('invalid-challenge.blocked');
  return !banOf(row, now) && (await takesChallengesFrom(manager, target.id, sender))
    ? accept(target)
    : refuse('takes-no-challenges');
}

async function store(manager: EntityManager, row: ChallengeRow): Promise<void> {
  const { id, senderId, targetId, hidden, createdAt } = row;
  await manager.insert(ChallengeRow, row);
  await EXPIRY.schedule(manager, id, { dueAt: expiryOf(row), data: null });
  announceChange(manager, row);
  if (targetId === null || hidden) return;
  await deliver(manager, targetId, {
    type: 'challenge',
    subject: id,
    at: createdAt,
    otherId: senderId,
    challengeId: id,
    terms: await termsFor(manager, row.terms, [senderId, targetId], createdAt),
  });
}

@Injectable()
export class Sending {
  constructor(
    private readonly database: Database,
    private readonly openings: Openings,
    private readonly duels: ClockedDuels,
    private readonly clock: Clock,
  ) {}

  async send(
    { playerId, commandId, ...request }: NewChallenge,
    sender: Player,
  ): Promise<Checked<SentChallenge>> {
    const { preset, rated = false } = request;
    if (preset === 'party') return refuse('invalid-challenge.party');
    if (rated && sender.guest) return refuse('account-needed.rated');
    const rules = await this.openings.rulesOf(request, sender.id);
    if (!rules.ok) return rules;
    const hasClock = rules.value.clockSeconds !== null;
    const isBusy = hasClock ? await this.duels.lookAt(sender.id) : null;
    const id = idFor(sender.id, 'challenge', commandId);

    return this.database.write(async (manager) => {
      if (await manager.existsBy(ChallengeRow, { id })) return accept({ id });
      const now = this.clock.now();
      const found =
        playerId === undefined ? accept(null) : await findTarget(manager, playerId, sender, now);
      if (!found.ok) return found;
      const target = found.value;
      const targetId = target?.id ?? null;
      const refusal =
        (await checkSender(manager, sender.id, now)) ??
        (await checkSendingLimits(manager, sender.id, targetId, now)) ??
        (await checkOpenMatches(manager, sender.id, 1)) ??
        ((await isBusy?.(manager)) ? refuse('in-a-duel') : null);
      if (refusal) return refusal;

      const isRated = rated && (target === null || (await canBeRated(manager, sender, target)));
      await store(manager, {
        ...STANDING,
        id,
        senderId: sender.id,
        targetId,
        terms: { preset, rules: rules.value, rated: isRated },
        live: hasClock || (target === null && !isSlow(rules.value)),
        hidden: target !== null && (await blocksChallengesFrom(manager, target.id, sender.id)),
        createdAt: now,
        takerId: null,
        matchId: null,
      });
      return accept({ id });
    });
  }
}
