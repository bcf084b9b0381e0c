import type { Dossier } from '@battleship/contracts';
import type { EntityManager } from 'typeorm';
import { banOf } from '../../../identity/players/bans';
import type { PlayerRow } from '../../../identity/players/player.entity';
import { checkAnotherAdminRemains } from '../../../identity/players/roles';
import { checkNotRivals } from '../matches/own-cause';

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
  return barred;
}
