import { nameKey, printable } from '@battleship/contracts';
import { removeSecondStep } from '../../features/accounts/two-step/second-step';
import { recordAct } from '../../features/admin/audit/audit-trail';
import type { DataLocation } from '../../ground/storage/database';
import { PlayerRow } from '../../identity/players/player.entity';
import { COMMAND_LINE } from './appoint';
import { withDatabase } from './with-database';

/** For somebody who has lost both their app and their spare codes. It returns what to print. */
export function clearTwoStep(where: DataLocation, name: string): Promise<string> {
  return withDatabase(where, (database) =>
    database.write(async (manager) => {
      const player = await manager.findOneBy(PlayerRow, { nameKey: nameKey(name) });
      if (!player) throw new Error(`No account is called "${printable(name)}".`);
      if (player.twoStepSince === null) return `${player.name} has no two-step sign-in to clear.`;
      await removeSecondStep(manager, player.id);
      const change = { action: 'clear-two-step', playerId: player.id } as const;
      await recordAct(manager, COMMAND_LINE, change, Date.now());
      return `${player.name} now signs in with their password alone, and can set up two-step sign-in again.`;
    }),
  );
}
