import { roleSchema, type Role, type Self, type SiteSettings } from '@battleship/contracts';
import { refuse, type Refusal } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { PlayerRow } from './player.entity';

export function outranks(one: Role, other: Role): boolean {
  return roleSchema.options.indexOf(one) > roleSchema.options.indexOf(other);
}

export function checkRole(needed: Role, held: Role = 'player'): Refusal | null {
  return outranks(needed, held) ? refuse('not-allowed.role', { role: needed }) : null;
}

/** Whether they are staff who have no powers until they turn on two-step sign-in. */
export function needsTwoStep({ role, twoStep }: Self, { staffTwoStep }: SiteSettings): boolean {
  return staffTwoStep && role !== undefined && twoStep !== 'on';
}

export function withTwoStepNeed(player: Self, site: SiteSettings): Self {
  return needsTwoStep(player, site) ? { ...player, twoStep: 'required' } : player;
}

/** Why this player may not stop being an admin, if they are the only one. */
export async function checkAnotherAdminRemains(
  manager: EntityManager,
  playerId: string,
): Promise<Refusal | null> {
  const admins = await manager.find(PlayerRow, { where: { role: 'admin' }, take: 2 });
  return admins.length === 1 && admins[0]?.id === playerId ? refuse('last-admin') : null;
}
