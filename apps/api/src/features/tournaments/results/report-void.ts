import type { Projection } from '../../../play/commands/recorder';
import { queueCommand } from '../log/command-queue';

/** A pairing is void for as long as its match is, whichever of staff's actions made it so. */
export const reportVoid: Projection = async ({ manager, before, after }) => {
  const { tournament, isVoid: voided } = after.match;
  if (!tournament || voided === before.match.isVoid) return;
  const pairingId = Number(tournament.pairingId);
  await queueCommand(manager, tournament.id, { type: 'void', pairingId, voided });
};
