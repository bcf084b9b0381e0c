import type { MatchEvent, Seat, PlayerFlags } from '../log/events';
import { Captain } from './captain';
import type { Match, MatchChanges } from './match';
import { Sector } from './sector';

/** A player with no seat in a party, who has asked for one. */
export interface SeatRequest extends PlayerFlags {
  readonly playerId: string;
  /** The seat that they say is theirs, or `null` if they wait for any. */
  readonly seat: Seat | null;
  /** The version of its event. Their phone and the shared screen both show it. */
  readonly version: number;
}

type SeatingEvent = MatchEvent<
  'CaptainJoined' | 'SeatChanged' | 'CaptainLeft' | 'SeatRequested' | 'RequestEnded'
>;

/** The part of `evolve` that says who sits where, and who waits. */
export function seatingChanges(match: Match, event: SeatingEvent): MatchChanges {
  const { room } = match;
  return {
    captains: captainsAfter(match, event),
    room: {
      ...room,
      requests: requestsAfter(room.requests, event),
      askers: event.type === 'SeatRequested' ? [...room.askers, event.playerId] : room.askers,
    },
  };
}

function captainsAfter(match: Match, event: SeatingEvent): readonly Captain[] {
  const { captains, rules } = match;
  switch (event.type) {
    case 'CaptainJoined': {
      const since = { seatedAt: event.version, heldSince: event.version };
      const side = event.side ?? event.seat;
      const joined = new Captain(event.seat, event, Sector.empty(rules)).with({ ...since, side });
      return [...captains, joined].sort((a, b) => a.seat - b.seat);
    }
    case 'SeatChanged':
      return captains.map((one) => (one.seat === event.seat ? handOver(match, one, event) : one));
    case 'CaptainLeft':
      return captains.filter(({ seat }) => seat !== event.seat);
    case 'SeatRequested':
    case 'RequestEnded':
      return captains;
  }
}

/** Another player is the same captain under a new id. An AI is somebody else. */
function handOver(match: Match, captain: Captain, event: MatchEvent<'SeatChanged'>): Captain {
  const next = captain.handedTo(event).with({ heldSince: event.version });
  if (!event.ai || !captain.isPerson || captain.seal === null) return next;
  const { occupant, shots, hits, isAfloat } = captain;
  const playedOut = !isAfloat || match.outcome !== null;
  const isOnRecord = event.removed ?? false;
  return next.with({
    former: { occupant, until: event.version, shots, hits, playedOut, isOnRecord },
  });
}

function requestsAfter(requests: readonly SeatRequest[], event: SeatingEvent): SeatRequest[] {
  const others = requests.filter(
    ({ playerId }) => !('playerId' in event) || playerId !== event.playerId,
  );
  switch (event.type) {
    case 'SeatRequested': {
      const { playerId, guest, bot, seat = null, version } = event;
      return [...others, { playerId, guest, bot, seat, version }];
    }
    case 'RequestEnded':
    case 'CaptainJoined':
      return others;
    // Whoever asked for this seat meant its last holder's, and must not be given the next one's.
    case 'SeatChanged':
    case 'CaptainLeft':
      return others.filter(({ seat }) => seat !== event.seat);
  }
}

/** Whether what happened to this seat at that version happened to a person since removed. */
export function wasFormer({ former }: Captain, version: number): boolean {
  return former !== null && (former.playedOut || version < former.until);
}
