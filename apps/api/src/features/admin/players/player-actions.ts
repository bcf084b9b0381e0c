import type { AuditState, Role } from '@battleship/contracts';
import { refuse, type Refusal } from '@battleship/engine';
import { Injectable } from '@nestjs/common';
import { MoreThan, type EntityManager } from 'typeorm';
import { Clock, DAY_MS } from '../../../ground/clock';
import { NO_SUCH_PLAYER, Refused, throwIf, valueOrThrow } from '../../../ground/refusals';
import { Database } from '../../../ground/storage/database';
import { checkName } from '../../../identity/names/check-name';
import { forceName } from '../../../identity/names/forced-names';
import {
  banOf,
  checkBan,
  FOR_GOOD,
  NO_BAN,
  ownBanOf,
  storeBan,
} from '../../../identity/players/bans';
import { findPlayer } from '../../../identity/players/find-players';
import { botsOf, withBots } from '../../../identity/players/owners';
import { PlayerData } from '../../../identity/players/player-data';
import { PlayerRow } from '../../../identity/players/player.entity';
import { hashRandomSecret, newToken } from '../../../identity/sessions/secrets';
import { SessionsService, type EndSessions } from '../../../identity/sessions/sessions.service';
import { Resignations } from '../../../play/commands/resignations';
import { CaptainNameRow } from '../../../play/rooms/captain-name.entity';
import { Erasures } from '../../accounts/erasures';
import { tellOfName } from '../../inbox/staff-word';
import { replaceEntrantNames } from '../../tournaments/players/player-data';
import { recordAct, type Change } from '../audit/audit-trail';
import { checkNotRivals } from '../matches/own-cause';
import { checkNotOwnBot, checkOutranks, confirmRole, type StaffAct } from '../staff-act';
import { checkOwnerNotBanned } from './barred-actions';
import { changeRole } from './change-role';
import { StaffNoteRow } from './staff-note.entity';

/** The same note again so soon is one whose reply was lost. */
const NOTE_RESENT_WITHIN_MS = 10 * 60_000;

type Sanction = (player: PlayerRow, manager: EntityManager, end: EndSessions) => Promise<Change>;

async function presentPlayer(manager: EntityManager, id: string): Promise<PlayerRow> {
  const player = await findPlayer(manager, id);
  if (!player) throw new Refused(NO_SUCH_PLAYER);
  return player;
}

/** A player who is there, and whose role is below that of whoever does the act. */
async function subordinate(
  manager: EntityManager,
  id: string,
  act: StaffAct,
  needed: Role,
): Promise<PlayerRow> {
  const player = await presentPlayer(manager, id);
  throwIf(checkOutranks(await confirmRole(manager, act, needed), player));
  throwIf(checkNotOwnBot(act.staffId, player));
  return player;
}

function unless(isNeedless: boolean, refusal: Refusal): void {
  if (isNeedless) throw new Refused(refusal);
}

/** What staff may do to a player. Each is one transaction with its audit entry, or throws `Refused`. */
@Injectable()
export class PlayerActions {
  constructor(
    private readonly database: Database,
    private readonly sessions: SessionsService,
    private readonly erasures: Erasures,
    private readonly resignations: Resignations,
    private readonly playerData: PlayerData,
    private readonly clock: Clock,
  ) {}

  /** The names that they have gone by in parties and tournaments are replaced too, in case those were as bad. */
  async rename(id: string, name: string, act: StaffAct): Promise<void> {
    throwIf(checkName(name));
    await this.sanction(id, act, async (player, manager) => {
      await forceName(manager, player, name, this.clock.now());
      await tellOfName(manager, player, name, this.clock.now());
      await manager.update(CaptainNameRow, { playerId: player.id }, { name });
      await replaceEntrantNames(manager, player.id, name);
      return { action: 'rename', before: { name: player.name }, after: { name } };
    });
  }

  async ban(id: string, until: number | null, act: StaffAct): Promise<void> {
    if (until !== null && until <= this.clock.now())
      throw new Refused(refuse('invalid-input.ban-end'));
    const ban = { bannedUntil: until ?? FOR_GOOD, banReason: act.reason };
    const player = await this.sanction(id, act, async (row, manager) => {
      for (const stopped of await withBots(manager, row.id)) {
        await this.resignations.schedule(manager, stopped, act.staffId);
        await this.playerData.shutOut(manager, stopped);
      }
      return this.setBan(manager, row, ban);
    });
    const stopped = [Object.assign(player, ban), ...(await botsOf(this.database.read, player.id))];
    for (const row of stopped) {
      const why = checkBan(row, this.clock.now());
      if (why) this.sessions.dismiss(row.id, why);
    }
    for (const row of stopped) await this.resignations.carryOut(row.id);
  }

  async unban(id: string, act: StaffAct, meantUntil?: number | null): Promise<void> {
    await this.sanction(id, act, async (player, manager) => {
      throwIf(await checkOwnerNotBanned(manager, player, this.clock.now()));
      const ban = banOf(player, this.clock.now());
      unless(!ban, refuse('nothing-to-do.not-banned'));
      unless(
        meantUntil !== undefined && meantUntil !== ban?.until,
        refuse('nothing-to-do.ban-changed'),
      );
      return this.setBan(manager, player, NO_BAN);
    });
  }

  /** API tokens and bots' tokens end too. A guest can never come back, and so resigns. */
  async signOut(id: string, act: StaffAct): Promise<void> {
    const gone = await this.sanction(id, act, async (player, manager, end) => {
      throwIf(await checkNotRivals(manager, act.staffId, player.id));
      let signIns = 0;
      for (const signedIn of await withBots(manager, player.id)) signIns += await end(signedIn);
      return { action: 'sign-out', before: { signIns }, after: { signIns: 0 } };
    });
    if (gone.nameKey === null) await this.resignations.resignAll(gone.id);
  }

  /** Any earlier link stops working. */
  async issueReset(id: string, act: StaffAct): Promise<{ token: string; until: number }> {
    const [token, until] = [newToken(), this.clock.now() + DAY_MS];
    await this.sanction(id, act, async (player, manager) => {
      unless(player.passwordHash === null, refuse('nothing-to-do.no-password'));
      throwIf(await checkNotRivals(manager, act.staffId, player.id));
      const link = { resetHash: hashRandomSecret(token), resetUntil: until };
      await manager.update(PlayerRow, { id: player.id }, link);
      return { action: 'reset-link', after: { until: new Date(until).toISOString() } };
    });
    return { token, until };
  }

  async setHidden(id: string, hidden: boolean, act: StaffAct): Promise<void> {
    await this.sanction(id, act, async (player, manager) => {
      unless(
        player.hidden === hidden,
        refuse(hidden ? 'nothing-to-do.hidden' : 'nothing-to-do.not-hidden'),
      );
      await manager.update(PlayerRow, { id: player.id }, { hidden });
      return { action: hidden ? 'hide' : 'unhide', before: { hidden: !hidden }, after: { hidden } };
    });
  }

  /** An admin may step down, but not demote another. */
  setRole(id: string, role: Role, act: StaffAct): Promise<void> {
    return this.database.write(async (manager) => {
      const held = await confirmRole(manager, act, 'admin');
      const player = await presentPlayer(manager, id);
      if (player.id !== act.staffId) throwIf(checkOutranks(held, player));
      await changeRole(manager, player, role, act, this.clock.now());
    });
  }

  async erase(id: string, act: StaffAct): Promise<void> {
    const { id: playerId } = await subordinate(this.database.read, id, act, 'admin');
    const alongside = async (manager: EntityManager): Promise<void> => {
      await subordinate(manager, playerId, act, 'admin');
      const states = { before: { erased: false }, after: { erased: true } };
      await recordAct(manager, act, { action: 'erase', playerId, ...states }, this.clock.now());
    };
    valueOrThrow(await this.erasures.erase(playerId, { staffId: act.staffId, alongside }));
  }

  addNote(id: string, text: string, staffId: string): Promise<void> {
    return this.database.write(async (manager) => {
      const [{ id: playerId, ownerId }, at] = [await presentPlayer(manager, id), this.clock.now()];
      if (playerId === staffId || ownerId === staffId) throw new Refused(refuse('own-record'));
      const lately = { playerId, staffId, text, at: MoreThan(at - NOTE_RESENT_WITHIN_MS) };
      if (await manager.existsBy(StaffNoteRow, lately)) return;
      await manager.insert(StaffNoteRow, { playerId, staffId, text, at });
      await recordAct(manager, { staffId, reason: '' }, { action: 'note', playerId }, at);
    });
  }

  /** A ban never shortens one that is in force: that has to be lifted first. */
  private async setBan(
    manager: EntityManager,
    player: PlayerRow,
    ban: Pick<PlayerRow, 'bannedUntil' | 'banReason'>,
  ): Promise<Change> {
    const state = (until: number | null): AuditState => {
      if (until === null || until <= this.clock.now()) return { banned: false };
      return {
        banned: true,
        until: until === FOR_GOOD ? 'for good' : new Date(until).toISOString(),
      };
    };
    const held = ownBanOf(player);
    if (ban.bannedUntil !== null && ban.bannedUntil < (held.bannedUntil ?? 0))
      Object.assign(ban, held);
    await storeBan(manager, player, ban);
    const action = ban.bannedUntil === null ? 'unban' : 'ban';
    return { action, before: state(held.bannedUntil), after: state(ban.bannedUntil) };
  }

  /** Returns the player as they were. */
  private sanction(id: string, act: StaffAct, apply: Sanction): Promise<PlayerRow> {
    return this.sessions.writeEnding(async (manager, end) => {
      const player = await subordinate(manager, id, act, 'moderator');
      const change = await apply(player, manager, end);
      await recordAct(manager, act, { ...change, playerId: player.id }, this.clock.now());
      return player;
    });
  }
}
