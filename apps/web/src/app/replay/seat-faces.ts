import type { Somebody } from '@battleship/art';
import type { Room } from '@battleship/contracts';
import { wasFormer, type Match, type Seat } from '@battleship/engine';

/** Whose face a seat had at that version, or at the end. */
export type FaceAt = (seat: Seat, version?: number) => Somebody;

/** A file has no room, and so its players fly the flags that follow from their ids. */
export function facesIn(match: Match, room: Room | undefined): FaceAt {
  return (seat, version = Infinity) => {
    const captain = match.findCaptain(seat);
    const former = captain && wasFormer(captain, version) ? captain.former : null;
    const named = (former ? room?.former : room?.captains)?.find((one) => one.seat === seat);
    const { ai, bot, playerId } = former?.occupant ?? captain?.occupant ?? {};
    return named ?? { ai, bot, player: playerId === undefined ? null : { id: playerId } };
  };
}
