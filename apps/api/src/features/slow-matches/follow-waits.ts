import { awaitedIn, type Captain, type Match, type Seat } from '@battleship/engine';
import type { Projection, StoredEntry } from '../../play/commands/recorder';
import { TAKER_SEAT } from '../challenges/challenge.entity';
import { recipientsIn, type Recipient } from '../inbox/recipients';
import { call, retractCalls } from './calls';
import { cancelLook, scheduleLook } from './looks';

/** The version at which the match began to wait for this seat, or `null` if it does not. */
function awaitedSince(match: Match, seat: Seat): number | null {
  if (!awaitedIn(match).some((captain) => captain.seat === seat)) return null;
  return match.turn?.version ?? match.placementVersion;
}

/** They have just joined, accepted or fired, or are at the match before. To call them would be noise. */
async function isAtHand(entry: StoredEntry, { seat, playerId }: Captain): Promise<boolean> {
  const { actor, before, after, hasItOpen } = entry;
  if (actor.kind === 'player') return actor.playerId === playerId;
  if (before.version > 0) return false;
  const { previousId } = after.match;
  return previousId === null ? seat === TAKER_SEAT : hasItOpen(playerId ?? '', previousId);
}

/** Calls a captain who is not there. One who is, or whose orders are about to play, is looked at again. */
async function beginWaiting(
  entry: StoredEntry,
  captain: Captain,
  recipient?: Recipient,
): Promise<void> {
  const { manager, matchId, after, hasItOpen } = entry;
  const { match } = after;
  const wasAway = !(await hasItOpen(captain.playerId ?? ''));
  if (!wasAway || captain.orders || (await isAtHand(entry, captain)))
    await scheduleLook(manager, { matchId, seat: captain.seat, wasAway }, match.updatedAt);
  else if (recipient)
    await call(manager, recipient, { type: 'turn', matchId, match, at: match.updatedAt });
}

/**
 * Keeps inboxes in step with whom a slow match waits for. It goes by where a command leaves the match,
 * so nobody hears of a turn that their orders played in it.
 */
export const followWaits: Projection = async (entry) => {
  const { manager, matchId, events, before, after } = entry;
  const { match } = after;
  if (!match.isSlow) return;
  const recipients = await recipientsIn(manager, match);
  const isReminding = events.some(({ type }) => type === 'ReminderGiven');
  for (const captain of match.captains) {
    const { seat } = captain;
    const recipient = recipients.find((known) => known.captain === captain);
    const [was, since] = [awaitedSince(before.match, seat), awaitedSince(match, seat)];
    if (was !== null && was !== since) {
      await cancelLook(manager, matchId, seat);
      if (recipient) await retractCalls(manager, matchId, recipient.playerId);
    }
    if (since === null) continue;
    const hasNewOrders =
      captain.orders && captain.orders !== before.match.findCaptain(seat)?.orders;
    if (was !== since || hasNewOrders) await beginWaiting(entry, captain, recipient);
    if (isReminding && recipient)
      await call(manager, recipient, { type: 'reminder', matchId, match, at: match.updatedAt });
  }
};
