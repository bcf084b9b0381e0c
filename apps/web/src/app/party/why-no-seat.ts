import { messageOf } from '@battleship/words/refusals';
import { checkSeatIsFree, type MatchLog } from '@battleship/engine';

/** What last ended this player's part in the room, if anything has. */
function lastLoss({ match, events }: MatchLog, playerId: string | undefined): string {
  const latest = events.findLast((event) => 'playerId' in event && event.playerId === playerId);
  switch (latest?.type) {
    case 'RequestEnded':
      return latest.declined ? 'The shared screen has said no.' : '';
    case 'SeatRequested':
      return match.closure ? '' : 'That seat has changed hands.';
    case 'CaptainJoined':
    case 'SeatChanged': {
      const end = events
        .slice(latest.version)
        .find(
          (event) =>
            (event.type === 'CaptainLeft' || event.type === 'SeatChanged') &&
            event.seat === latest.seat,
        );
      if (end?.type !== 'SeatChanged') return 'You have left the room, or were removed.';
      if (!end.ai) return 'Your seat has been handed to another browser.';
      const isPlayedOn = match.phase !== 'lobby' && match.findCaptain(end.seat)?.isAfloat;
      return `You were removed.${isPlayedOn && !match.outcome ? ' An AI has your fleet.' : ''}`;
    }
    default:
      return '';
  }
}

/** What somebody is told who neither sits in a party nor waits to. */
export function whyNoSeat(log: MatchLog, playerId: string | undefined): string {
  const loss = lastLoss(log, playerId);
  const closed = checkSeatIsFree(log.match);
  const begun = loss === '' ? 'This round has begun without you.' : '';
  const phase = log.match.outcome ? 'This round is over.' : begun;
  return [loss, closed?.code === 'wrong-phase' ? phase : closed && messageOf(closed)]
    .filter(Boolean)
    .join(' ');
}
