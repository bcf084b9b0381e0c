import type { Dossier } from '@battleship/contracts';
import { refuse, type Refusal } from '@battleship/engine';
import type { EntityManager } from 'typeorm';
import { banOf } from '../../../identity/players/bans';
import { ownerOf } from '../../../identity/players/owners';
import type { PlayerRow } from '../../../identity/players/player.entity';
import { checkAnotherAdminRemains } from '../../../identity/players/roles';
import { checkNotRivals } from '../matches/own-cause';

/** A bot's ban cannot be lifted from under its owner's. */
export async function checkOwnerNotBanned(
  manager: EntityManager,
  player: PlayerRow,
  now: number,
): Promise<Refusal | null> {
  const owner = await ownerOf(manager, player);
  return owner && banOf(owner, now) ? refuse('nothing-to-do.owner-banned') : null;
}

/** What would be refused just now, apart from what follows from the two roles. */
export async function barredActions(
  manager: EntityManager,
  player: PlayerRow,
  staffId: string,
  now: number,
): Promise<Dossier['mayNot']> {
  const barred: Dossier['mayNot'] = [];
  if (await checkNotRivals(manager, staffId, player.id)) barred.push('sign-out', 'reset-link');
  const cannotRise = player.role === 'player' && banOf(player, now) !== null;
  if (cannotRise || (await checkAnotherAdminRemains(manager, player.id))) barred.push('role');
  if (await checkOwnerNotBanned(manager, player, now)) barred.push('unban');
  return barred;
}
