import type { EventType, Fact, MatchEvent, Seat } from './events';

export type Viewer = Seat | 'onlooker';
/** Whose ships are shown: one captain's, everybody's, or only those that have sunk. */
export type Vantage = Viewer | 'all';

/** The fields that everyone may see. A field that is not listed here reaches nobody. */
const PUBLIC_FIELDS: { readonly [T in EventType]: readonly (keyof Fact<T>)[] } = {
  MatchCreated: [
    'preset',
    'rules',
    'format',
    'rated',
    'hostId',
    'bestOf',
    'previousId',
    'branchOfId',
    'firstSeat',
    'listed',
  ],
  CaptainJoined: ['seat', 'playerId', 'ai', 'guest', 'bot'],
  SeatChanged: ['seat', 'playerId', 'ai', 'guest', 'bot', 'removed'],
  SeatRequested: ['playerId', 'seat', 'guest', 'bot'],
  RequestEnded: ['playerId', 'declined'],
  CaptainLeft: ['seat'],
  ClockChanged: ['clockSeconds'],
  RoomLocked: ['locked'],
  RoomClosed: ['lapsed'],
  LobbyReopened: ['seat'],
  HostChanged: ['hostId'],
  PlacementStarted: ['rules', 'pastDailyLimit'],
  FleetPlaced: ['seat'],
  CaptainReady: ['seat'],
  BattleStarted: ['seals'],
  ClockStarted: ['deadline', 'awaitsArrival'],
  TurnStarted: ['seat', 'shots', 'deadline'],
  ShotFired: ['seat', 'target', 'square', 'result', 'ship', 'squares', 'auto'],
  TurnSkipped: ['seat'],
  MatchPaused: ['seat'],
  MatchUnpaused: ['seat'],
  CaptainResigned: ['seat', 'reason'],
  MatchFinished: ['winner', 'layouts', 'salts', 'ratings', 'closed', 'aborted', 'leavers'],
  RematchOffered: ['seat'],
  RematchWithdrawn: ['seat', 'lapsed'],
  RematchStarted: ['matchId'],
  MatchRewound: ['toVersion'],
  MatchVoided: ['voided'],
};

function copy(
  from: Readonly<Record<string, unknown>>,
  to: Record<string, unknown>,
  fields: readonly string[],
): void {
  for (const field of fields) if (from[field] !== undefined) to[field] = from[field];
}

/** The event as this viewer may know it. This is the only door through which secrets pass. */
export function redact(event: MatchEvent, viewer: Vantage): MatchEvent;
export function redact(event: MatchEvent, viewer: Vantage): object {
  const visible = { version: event.version, at: event.at, type: event.type };
  copy(event, visible, PUBLIC_FIELDS[event.type]);
  if (event.type === 'FleetPlaced' && (viewer === event.seat || viewer === 'all'))
    copy(event, visible, ['layout']);
  return visible;
}
