import { checkSeatIsFree, type MatchLog } from '@battleship/engine';
import { messageOf, phoneText as t } from '@battleship/words';

/** What last ended this player's part in the room, if anything has. */
function lastLoss({ match, events }: MatchLog, playerId: string | undefined): string {
  const latest = events.findLast((event) => 'playerId' in event && event.playerId === playerId);
  switch (latest?.type) {
    case 'RequestEnded':
      return latest.declined ? t('noSeat.declined') : '';
    case 'SeatRequested':
      return match.closure ? '' : t('noSeat.changedHands');
    case 'CaptainJoined':
    case 'SeatChanged': {
      const end = events
        .slice(latest.version)
        .find(
          (event) =>
            (event.type === 'CaptainLeft' || event.type === 'SeatChanged') &&
            event.seat === latest.seat,
        );
      if (end?.type !== 'SeatChanged') return t('noSeat.left');
      if (!end.ai) return t('noSeat.handedOver');
      const isPlayedOn = match.phase !== 'lobby' && match.findCaptain(end.seat)?.isAfloat;
      return t(isPlayedOn && !match.outcome ? 'noSeat.replaced' : 'noSeat.removed');
    }
    default:
      return '';
  }
}

/** What somebody is told who neither sits in a party nor waits to. */
export function whyNoSeat(log: MatchLog, playerId: string | undefined): string {
  const loss = lastLoss(log, playerId);
  const closed = checkSeatIsFree(log.match);
  const begun = loss === '' ? t('noSeat.begun') : '';
  const phase = log.match.outcome ? t('noSeat.over') : begun;
  return [loss, closed?.code === 'wrong-phase' ? phase : closed && messageOf(closed)]
    .filter(Boolean)
    .join(' ');
}
