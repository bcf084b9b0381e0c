import type { Match } from '../match/match';
import { declarationOf, type MatchEvent, type Seat } from './events';

export type Viewer = Seat | 'onlooker';
/** Whose ships are shown: those of one captain's side, everybody's, or only those that have sunk. */
export type Vantage = Viewer | 'all';

/** Whether the viewer is on the side of the captain whom this event is about, and was so at the time. */
function isOwnSide(event: MatchEvent, viewer: Vantage, match: Match): boolean {
  if (typeof viewer !== 'number') return viewer === 'all';
  const seat = 'seat' in event ? event.seat : null;
  // Seats change hands in a lobby, and a captain learns nothing of whoever sat there before.
  if (seat === viewer) return event.version >= (match.findCaptain(viewer)?.seatedAt ?? 0);
  // Sides hold until the lobby is reopened. Before it last was, an ally may have been a rival.
  const isSinceLobby = event.version > match.room.reopenedVersion;
  return typeof seat === 'number' && isSinceLobby && match.areOnOneSide(seat, viewer);
}

/**
 * The event as this viewer may know it. This is the only door through which secrets pass.
 * `match` is the latest state, which says who sits where and on which side. With `isBorrowed`, the
 * viewer only looks through a seat's eyes, as staff do, and is not its captain.
 */
export function redact(
  event: MatchEvent,
  viewer: Vantage,
  match: Match,
  isBorrowed = false,
): MatchEvent {
  const { fields } = declarationOf(event);
  const visible = Object.assign({ version: event.version, at: event.at, type: event.type }, event);
  for (const name in visible) {
    if (name === 'version' || name === 'at' || name === 'type') continue;
    // A field that is not declared has no audience, and so reaches nobody.
    const audience = fields[name]?.audience;
    const isMeant =
      audience === 'own-side' ||
      (audience === 'own-captain' && !isBorrowed && 'seat' in event && event.seat === viewer);
    const mayPass = audience === 'everyone' || (isMeant && isOwnSide(event, viewer, match));
    if (!mayPass) Reflect.deleteProperty(visible, name);
  }
  return visible;
}
