import { replay } from '../log/match-log';
import { refuse, type Refusal } from '../refusal';
import type { Draft } from './draft';
import { startTurn } from './turns';

export function rewind(draft: Draft, toVersion: number): Refusal | null {
  const { log } = draft.context;
  // A battle that was given up for the lobby is no part of this one.
  const reopenedAt = log.findLast(({ type }) => type === 'LobbyReopened')?.version ?? 0;
  const isEarlier = Number.isInteger(toVersion) && toVersion > reopenedAt && toVersion < log.length;
  const target = isEarlier ? replay(log.slice(0, toVersion)) : null;
  // From the first turn on, a command ends exactly where a turn is open or the battle is over.
  const wasFought = target?.captains.some((captain) => captain.seal !== null);
  if (!target || !wasFought || (!target.turn && target.phase !== 'finished')) {
    return refuse(
      'invalid-rewind',
      'Rewind to an earlier version at which a move was complete, from the first turn on.',
    );
  }
  draft.record({ type: 'MatchRewound', toVersion });
  draft.match = replay([...log, ...draft.events]);
  if (target.turn) startTurn(draft, target.turn.seat);
  return null;
}
