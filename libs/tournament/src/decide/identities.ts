import { standingsOf } from '../formats/formats';
import type { Standing } from '../standings/standings';
import { isOver, type Tournament } from '../state/tournament';
import type { Draft } from './draft';
import { expel } from './entries';
import { cancel } from './progress';

/** Somebody has been banned or erased. If they are the host, a tournament under way goes on without them. */
export function dismiss(draft: Draft, playerId: string, reason: 'banned' | 'erased'): null {
  const { tournament } = draft;
  expel(draft, playerId, reason);
  if (playerId !== tournament.hostId) return null;
  if (tournament.phase === 'lobby') cancel(draft, 'host-gone');
  if (tournament.heldSince !== null) draft.record({ type: 'HoldChanged', held: false });
  return null;
}

/**
 * A guest, `from`, has turned out to be `to`. If each has an entry, one goes on under the id `to`.
 * The other is removed under the id `from`, and keeps its results for its rivals' tie-breaks.
 */
export function merge(draft: Draft, from: string, to: string): null {
  const { tournament } = draft;
  if (from === to) return null;
  if (tournament.hostId === from) draft.record({ type: 'HostChanged', hostId: to });
  if (keepsGuestEntry(tournament, from, to)) draft.record({ type: 'EntriesSwapped', from, to });
  expel(draft, from, 'merged');
  return null;
}

/**
 * Of two entries, the one that is in use goes on: that which is still in, or else has played more.
 * After the finish it is the better placed, so that a podium is not lost.
 */
function keepsGuestEntry(tournament: Tournament, from: string, to: string): boolean {
  const { entrants, barred, pairings, playing, settings } = tournament;
  if (barred.has(to)) return false;
  // A removal follows the person.
  if (!entrants.has(to)) return entrants.has(from) || barred.has(from);
  if (!entrants.has(from) || barred.has(from)) return false;
  // The spare entry's match is ended unrated, which would be a way out of a defeat.
  if (settings.rated && playing.has(to)) return false;

  const standings = standingsOf(tournament);
  const [guest, account] = [from, to].map((id) => standings.find((row) => row.playerId === id));
  if (!guest || !account) return false;
  if (isOver(tournament)) return guest.rank < account.rank;
  const isIn = ({ status }: Standing): number => Number(status === 'active');
  const played = (id: string): number =>
    pairings.filter(({ result, playerIds }) => result === 'played' && playerIds.includes(id))
      .length;
  return (isIn(guest) - isIn(account) || played(from) - played(to)) > 0;
}
