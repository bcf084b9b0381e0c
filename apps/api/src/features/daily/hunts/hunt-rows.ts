import { HUNTER_SEAT, huntEnding, isOverAt, type Match } from '@battleship/engine';
import { Like, type EntityManager } from 'typeorm';
import { EventRow } from '../../../ground/storage/event.entity';
import { findPlayers } from '../../../identity/players/find-players';
import type { Projection } from '../../../play/commands/recorder';
import { HuntRow } from '../../../play/read-models/hunt.entity';
import { firstEnded } from './own-hunts';

/** What a hunt's own log says. Whether it `counts` depends on its player's other hunts too. */
export type LoggedHunt = Omit<HuntRow, 'counts'>;

/** A merge closes a spare hunt with the same event, so only its actor tells the two apart. */
function wasEndedByStaff(manager: EntityManager, matchId: string): Promise<boolean> {
  return manager.existsBy(EventRow, { matchId, type: 'MatchFinished', actor: Like('staff:%') });
}

/** `null` if the match is no hunt. */
export async function loggedHunt(
  manager: EntityManager,
  matchId: string,
  match: Match,
): Promise<LoggedHunt | null> {
  if (!match.hunt) return null;
  const [{ date }, { outcome }, ending] = [match.hunt, match, huntEnding(match)];
  const { playerId, isBot, shots } = match.captain(HUNTER_SEAT);
  const loggedId = playerId ?? match.hostId;
  return {
    matchId,
    playerId: (await findPlayers(manager, [loggedId])).get(loggedId)?.id ?? loggedId,
    date,
    bot: isBot,
    ending,
    finishedAt: outcome?.at ?? null,
    shots: outcome ? shots : 0,
    onTime: ending === 'sunk' && (outcome?.at ?? Infinity) < isOverAt(date),
    voided: ending === 'closed' ? await wasEndedByStaff(manager, matchId) : match.isVoid,
  };
}

/** Of one player's hunts of one date, those whose `counts` is wrong. */
export function miscounted(hunts: readonly HuntRow[]): HuntRow[] {
  const first = firstEnded(hunts);
  return hunts.filter((hunt) => hunt.counts !== (hunt === first));
}

/** Part of a write: marks which of a player's hunts of a date counts. */
export async function recount(
  manager: EntityManager,
  playerId: string,
  date: string,
): Promise<void> {
  for (const { matchId, counts } of miscounted(await manager.findBy(HuntRow, { playerId, date })))
    await manager.update(HuntRow, { matchId }, { counts: !counts });
}

export async function storeHunt(manager: EntityManager, hunt: LoggedHunt): Promise<void> {
  await manager.upsert(HuntRow, { ...hunt, counts: false }, ['matchId']);
  if (hunt.ending !== null) await recount(manager, hunt.playerId, hunt.date);
}

export const projectHunt: Projection = async ({ manager, matchId, after }) => {
  const hunt = await loggedHunt(manager, matchId, after.match);
  if (hunt) await storeHunt(manager, hunt);
};
