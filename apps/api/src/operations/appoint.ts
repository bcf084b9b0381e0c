import { nameKey, printable, type Role } from '@battleship/contracts';
import { PlayerRow } from '../accounts/player.entity';
import { changeRole } from '../admin/players/change-role';
import type { Whereabouts } from '../storage/database';
import { withDatabase } from './with-database';

const COMMAND_LINE = { staffId: null, reason: 'At the command line' };

/** Gives an account a role, and returns what to print. */
export function appoint(where: Whereabouts, name: string, role: Role): Promise<string> {
  return withDatabase(where, (database) =>
    database.write(async (manager) => {
      const player = await manager.findOneBy(PlayerRow, { nameKey: nameKey(name) });
      if (!player) throw new Error(`No account is called "${printable(name)}". Sign up first.`);
      if (player.role !== role) await changeRole(manager, player, role, COMMAND_LINE, Date.now());
      return `${player.name} is ${role === 'admin' ? 'an' : 'a'} ${role}.`;
    }),
  );
}
