import { nameKey, printable, type Role } from '@battleship/contracts';
import { changeRole } from '../../features/admin/players/change-role';
import type { DataLocation } from '../../ground/storage/database';
import { PlayerRow } from '../../identity/players/player.entity';
import { withDatabase } from './with-database';

export const COMMAND_LINE = { staffId: null, reason: 'At the command line' };

/** Gives an account a role, and returns what to print. */
export function appoint(where: DataLocation, name: string, role: Role): Promise<string> {
  return withDatabase(where, (database) =>
    database.write(async (manager) => {
      const player = await manager.findOneBy(PlayerRow, { nameKey: nameKey(name) });
      if (!player) throw new Error(`No account is called "${printable(name)}". Sign up first.`);
      if (player.role !== role) await changeRole(manager, player, role, COMMAND_LINE, Date.now());
      return `${player.name} is ${role === 'admin' ? 'an' : 'a'} ${role}.`;
    }),
  );
}
