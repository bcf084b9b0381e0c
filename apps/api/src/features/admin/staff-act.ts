import type { Role } from '@battleship/contracts';
import { refuse, type Refusal } from '@battleship/engine';
import { Not, type EntityManager } from 'typeorm';
import { throwIf } from '../../ground/refusals';
import type { Write } from '../../ground/storage/backend';
import { PlayerRow } from '../../identity/players/player.entity';
import { checkRole, outranks } from '../../identity/players/roles';
import type { Session } from '../../identity/sessions/sessions.service';

/** Who on the staff is acting, and why. */
export interface StaffAct {
  readonly staffId: string;
  readonly reason: string;
  /** The report that it resolves, by a write that stands or falls with it. */
  readonly report?: { readonly id: string; readonly resolve: Write<void> };
}

export function staffActOf({ player }: Session, { reason }: { readonly reason: string }): StaffAct {
  return { staffId: player.id, reason };
}

/** The role of a member of staff as their action is written, which may be later than it was let in. */
export async function confirmRole(
  manager: EntityManager,
  { staffId }: StaffAct,
  needed: Role,
): Promise<Role> {
  const { role } = await manager.findOneByOrFail(PlayerRow, { id: staffId });
  throwIf(checkRole(needed, role));
  return role;
}

export function hasAnotherAdmin(manager: EntityManager, staffId: string): Promise<boolean> {
  return manager.existsBy(PlayerRow, { role: 'admin', id: Not(staffId) });
}

export function checkOutranks(role: Role, player: PlayerRow): Refusal | null {
  return outranks(role, player.role) ? null : refuse('outranked');
}

export function checkNotOwnBot(staffId: string, { ownerId }: PlayerRow): Refusal | null {
  return ownerId === staffId ? refuse('own-bot') : null;
}
