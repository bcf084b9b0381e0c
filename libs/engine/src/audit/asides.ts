import type { EventType } from '../log/events';

/** These may come at any time, and have no bearing on the result. */
export const ASIDES: ReadonlySet<EventType> = new Set([
  'ClockStarted',
  'MatchPaused',
  'MatchUnpaused',
  'SeatChanged',
  'SeatRequested',
  'RequestEnded',
  'HostChanged',
  'RoomLocked',
  'RoomClosed',
  'RematchOffered',
  'RematchWithdrawn',
  'RematchStarted',
  'MatchVoided',
]);
