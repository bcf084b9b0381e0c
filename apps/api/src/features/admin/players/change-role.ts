import type { Role } from '@battleship/contracts';
import { refuse } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { Refused, throwIf } from '../../../ground/refusals';
import { banOf } from '../../../identity/players/bans';
import { NO_RESET, PlayerRow } from '../../../identity/players/player.entity';
import { checkAnotherAdminRemains } from '../../../identity/players/roles';
import { recordAct, type AuditedAct } from '../audit/audit-trail';

/** Part of a write, whether by an admin, the set-up link or the command line. It throws `Refused`. */
export async function changeRole(
  manager: EntityManager,
  player: PlayerRow,
  role: Role,
  act: AuditedAct,
  now: number,
): Promise<void> {
  if (player.role === role) throw new Refused(refuse('nothing-to-do.role', { role }));
  if (player.ownerId !== null) throw new Refused(refuse('invalid-role.bot'));
  if (role !== 'player' && (player.nameKey === null || banOf(player, now)))
    throw new Refused(refuse('invalid-role'));
  throwIf(await checkAnotherAdminRemains(manager, player.id));
  // Whoever issued a reset link must not be able to follow it into a higher role.
  await manager.update(PlayerRow, { id: player.id }, { role, ...NO_RESET });
  const states = { before: { role: player.role }, after: { role } };
  await recordAct(manager, act, { action: 'role', playerId: player.id, ...states }, now);
}
