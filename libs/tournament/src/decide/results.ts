import { isActive, pairingOf } from '../state/tournament';
import type { MatchReport } from './commands';
import type { Draft } from './draft';
import { endsAt } from './schedule';

/** A pairing takes one result. A later one, as of a match that was rewound, changes nothing. */
export function takeResults(draft: Draft, reports: readonly MatchReport[]): null {
  const { tournament, context } = draft;
  const end = endsAt(tournament, context.uptime) ?? Infinity;
  for (const { pairingId, result, winner, absent, finishedAt } of reports) {
    const pairing = pairingOf(tournament, pairingId);
    if (pairing?.result !== 'playing') continue;
    if (finishedAt > end) {
      draft.record({ type: 'PairingSettled', pairingId, result: 'unscored', winnerId: null });
      continue;
    }
    const winnerId = winner === null ? null : (pairing.playerIds[winner] ?? null);
    draft.record({ type: 'PairingSettled', pairingId, result, winnerId });
    pairing.playerIds.forEach((playerId, seat) => {
      if (absent.includes(seat) && isActive(tournament, playerId))
        draft.record({ type: 'EntrantPaused', playerId, absent: true });
    });
  }
  return null;
}

/** It may come before the result, or long after the tournament's finish. */
export function setVoid(draft: Draft, pairingId: number, voided: boolean): null {
  const pairing = pairingOf(draft.tournament, pairingId);
  if (pairing?.hasMatch && pairing.isVoid !== voided)
    draft.record({ type: 'PairingVoided', pairingId, voided });
  return null;
}
