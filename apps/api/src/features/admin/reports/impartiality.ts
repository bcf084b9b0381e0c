import type { Role } from '@battleship/contracts';
import { refuse, type Refusal } from '@battleship/engine';
import { In, IsNull, Not, type EntityManager } from 'typeorm';
import { ownIdsOf } from '../../../identity/players/owners';
import { PlayerRow } from '../../../identity/players/player.entity';
import { checkRole } from '../../../identity/players/roles';
import { SeatRow } from '../../../play/read-models/match.entity';
import type { ReportRow } from '../../reports/report.entity';
import { checkOutranks } from '../staff-act';

export const ABOUT_ONESELF = refuse('own-report.subject');
const OWN_CAUSE = refuse('own-report.involved');

/** A report about somebody's bot is as good as about them. */
export async function isAbout(
  manager: EntityManager,
  { playerId }: ReportRow,
  staffId: string,
): Promise<boolean> {
  return (await ownIdsOf(manager, staffId)).includes(playerId);
}

function isAdminBesides(manager: EntityManager, ids: readonly string[]): Promise<boolean> {
  return manager.existsBy(PlayerRow, { role: 'admin', id: Not(In(ids)) });
}

/** Only the last admin sees reports about themselves, since nobody else could close them. */
export async function seesOwnReports(manager: EntityManager, staffId: string): Promise<boolean> {
  const admins = await manager.find(PlayerRow, { where: { role: 'admin' }, take: 2 });
  return admins.length === 1 && admins[0]?.id === staffId;
}

/** Why this member of staff may not resolve or dismiss a report that waits, if they may not. */
export async function checkMayDecide(
  manager: EntityManager,
  { playerId, reporterId, matchId, status }: ReportRow,
  staff: { readonly id: string; readonly role: Role },
): Promise<Refusal | null> {
  const isAdmin = staff.role === 'admin';
  if (!isAdmin) {
    const player = await manager.findOneByOrFail(PlayerRow, { id: playerId });
    const refusal =
      (status === 'escalated' ? checkRole('admin', staff.role) : null) ??
      checkOutranks(staff.role, player);
    if (refusal) return refusal;
  }
  const own = await ownIdsOf(manager, staff.id);
  if (own.includes(playerId))
    return (await seesOwnReports(manager, staff.id)) ? null : ABOUT_ONESELF;
  const seats = matchId === null ? [] : await manager.findBy(SeatRow, { matchId });
  const involved = [playerId, reporterId, ...seats.flatMap((seat) => seat.playerId ?? [])];
  if (!involved.some((id) => own.includes(id))) return null;
  const bots = await manager.findBy(PlayerRow, { id: In(involved), ownerId: Not(IsNull()) });
  const owners = bots.flatMap(({ ownerId }) => ownerId ?? []);
  return isAdmin && !(await isAdminBesides(manager, [...involved, ...owners])) ? null : OWN_CAUSE;
}
