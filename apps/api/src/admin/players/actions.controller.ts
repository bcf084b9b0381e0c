import {
  banSchema,
  changedMatchesSchema,
  forcedNameSchema,
  hidingSchema,
  reasonedSchema,
  resetLinkSchema,
  roleChangeSchema,
  staffNoteSchema,
  unbanSchema,
  type Ban,
  type ChangedMatches,
  type ForcedName,
  type Hiding,
  type Reasoned,
  type ResetLink,
  type RoleChange,
  type StaffNote,
  type Unban,
} from '@battleship/contracts';
import { Body, Controller, Req } from '@nestjs/common';
import type { Request } from 'express';
import { Caller } from '../../accounts/access';
import type { Session } from '../../accounts/sessions.service';
import { reachableOrigin } from '../../server/reachable-origin';
import { parsedBy } from '../../server/schemas';
import { Settings } from '../../server/settings';
import { Action, Id } from '../action-route';
import { deedOf } from '../deed';
import { Careers } from '../matches/careers';
import { PlayerActions } from './player-actions';

@Controller('admin/players')
export class PlayerActionsController {
  constructor(
    private readonly actions: PlayerActions,
    private readonly careers: Careers,
    private readonly settings: Settings,
  ) {}

  @Action('rename', 'moderator', 'Rename a player', { body: forcedNameSchema })
  async rename(
    @Id() id: string,
    @Body(parsedBy(forcedNameSchema)) body: ForcedName,
    @Caller() caller: Session,
  ): Promise<object> {
    await this.actions.rename(id, body.name, deedOf(caller, body));
    return {};
  }

  @Action('ban', 'moderator', 'Ban a player, for good unless `until` is given', { body: banSchema })
  async ban(
    @Id() id: string,
    @Body(parsedBy(banSchema)) body: Ban,
    @Caller() caller: Session,
  ): Promise<object> {
    await this.actions.ban(id, body.until ?? null, deedOf(caller, body));
    return {};
  }

  @Action('unban', 'moderator', 'Lift a ban', { body: unbanSchema })
  async unban(
    @Id() id: string,
    @Body(parsedBy(unbanSchema)) body: Unban,
    @Caller() caller: Session,
  ): Promise<object> {
    await this.actions.unban(id, deedOf(caller, body), body.until);
    return {};
  }

  @Action('sign-out', 'moderator', 'End all of a player’s sign-ins and API tokens')
  async signOut(
    @Id() id: string,
    @Body(parsedBy(reasonedSchema)) body: Reasoned,
    @Caller() caller: Session,
  ): Promise<object> {
    await this.actions.signOut(id, deedOf(caller, body));
    return {};
  }

  @Action('reset-link', 'moderator', 'Issue a password reset link', { reply: resetLinkSchema })
  async issueReset(
    @Id() id: string,
    @Body(parsedBy(reasonedSchema)) body: Reasoned,
    @Caller() caller: Session,
    @Req() { protocol, host }: Request,
  ): Promise<ResetLink> {
    const { token, until } = await this.actions.issueReset(id, deedOf(caller, body));
    const inUse = `${protocol}://${host}`;
    return { link: `${reachableOrigin(inUse, this.settings) ?? inUse}/reset#${token}`, until };
  }

  @Action('hide', 'moderator', 'Hide a player from the leaderboards, or show them', {
    body: hidingSchema,
  })
  async hide(
    @Id() id: string,
    @Body(parsedBy(hidingSchema)) body: Hiding,
    @Caller() caller: Session,
  ): Promise<object> {
    await this.actions.setHidden(id, body.hidden, deedOf(caller, body));
    return {};
  }

  @Action('notes', 'moderator', 'Leave a note for other staff', { body: staffNoteSchema })
  async addNote(
    @Id() id: string,
    @Body(parsedBy(staffNoteSchema)) { text }: StaffNote,
    @Caller() { player }: Session,
  ): Promise<object> {
    await this.actions.addNote(id, text, player.id);
    return {};
  }

  @Action('role', 'admin', 'Change a player’s role', { body: roleChangeSchema })
  async setRole(
    @Id() id: string,
    @Body(parsedBy(roleChangeSchema)) body: RoleChange,
    @Caller() caller: Session,
  ): Promise<object> {
    await this.actions.setRole(id, body.role, deedOf(caller, body));
    return {};
  }

  @Action('erase', 'admin', 'Erase a player')
  async erase(
    @Id() id: string,
    @Body(parsedBy(reasonedSchema)) body: Reasoned,
    @Caller() caller: Session,
  ): Promise<object> {
    await this.actions.erase(id, deedOf(caller, body));
    return {};
  }

  @Action('void', 'admin', 'Void every match of a player’s that counts', {
    reply: changedMatchesSchema,
  })
  voidAll(
    @Id() id: string,
    @Body(parsedBy(reasonedSchema)) body: Reasoned,
    @Caller() caller: Session,
  ): Promise<ChangedMatches> {
    return this.careers.setVoid(id, true, deedOf(caller, body));
  }

  @Action('unvoid', 'admin', 'Restore the matches that were voided on their account', {
    reply: changedMatchesSchema,
  })
  unvoidAll(
    @Id() id: string,
    @Body(parsedBy(reasonedSchema)) body: Reasoned,
    @Caller() caller: Session,
  ): Promise<ChangedMatches> {
    return this.careers.setVoid(id, false, deedOf(caller, body));
  }
}
