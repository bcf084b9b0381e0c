import type { MatchEvent } from '../log/events';
import { replay } from '../log/match-log';
import type { Match } from '../match/match';
import { refuse, type Refusal } from '../refusal';
import type { Draft } from './draft';
import { startTurn } from './turns';

const ROOM_GONE = refuse('room-gone');

function wouldStrand(log: readonly MatchEvent[], { policy, turn }: Match): boolean {
  return (
    policy.rematch === 'next-round' &&
    turn !== null &&
    log.some(({ type }) => type === 'RematchStarted' || type === 'RoomClosed')
  );
}

/** Whether a log can be rewound to the version at which its match stood like this. */
export function isRewindTarget(log: readonly MatchEvent[], target: Match): boolean {
  // A battle that was given up for the lobby is no part of this one.
  const reopenedAt = log.findLast(({ type }) => type === 'LobbyReopened')?.version ?? 0;
  const isEarlier = target.version > reopenedAt && target.version < log.length;
  const wasFought = target.captains.some((captain) => captain.seal !== null);
  if (target.policy.secondChances === 'none' || wouldStrand(log, target)) return false;
  // From the first turn on, a command ends exactly where a turn is open or the battle is over.
  return isEarlier && wasFought && (target.turn !== null || target.phase === 'finished');
}

export function rewind(draft: Draft, toVersion: number): Refusal | null {
  if (draft.match.policy.secondChances === 'none') return refuse('invalid-rewind.hunt');
  const log = draft.context.log.events;
  const target = replay(log.slice(0, toVersion));
  if (wouldStrand(log, target)) return ROOM_GONE;
  if (target.version !== toVersion || !isRewindTarget(log, target)) {
    return refuse('invalid-rewind');
  }
  draft.record({ type: 'MatchRewound', toVersion });
  draft.match = replay([...log, ...draft.events]);
  if (target.turn) startTurn(draft, target.turn.seat);
  return null;
}
