import { duelResultOf } from '@battleship/engine';
import type { Projection } from '../../../play/commands/recorder';
import { queueCommand } from '../log/command-queue';

/** In the transaction that stores a finish, so that no crash can come between a match and its pairing. */
export const reportResult: Projection = async ({ manager, events, after: { match } }) => {
  const { tournament } = match;
  if (!tournament || !events.some(({ type }) => type === 'MatchFinished')) return;
  const result = duelResultOf(match);
  if (!result) return;
  const report = { pairingId: Number(tournament.pairingId), ...result };
  await queueCommand(manager, tournament.id, { type: 'results', reports: [report] });
};
