import type { ChangedMatches, ResetLink } from '@battleship/contracts';
import { Controller } from '@nestjs/common';
import { reachableOrigin } from '../../../ground/http/reachable-origin';
import { Settings } from '../../../ground/settings';
import { Route, type Call } from '../../../identity/access/route';
import { Careers } from '../matches/careers';
import { staffActOf } from '../staff-act';
import { PlayerActions } from './player-actions';

@Controller()
export class PlayerActionsController {
  constructor(
    private readonly actions: PlayerActions,
    private readonly careers: Careers,
    private readonly settings: Settings,
  ) {}

  @Route('POST admin/players/:id/rename')
  async rename({
    params: { id },
    body,
    caller,
  }: Call<'POST admin/players/:id/rename'>): Promise<void> {
    await this.actions.rename(id, body.name, staffActOf(caller, body));
  }

  @Route('POST admin/players/:id/ban')
  async ban({ params: { id }, body, caller }: Call<'POST admin/players/:id/ban'>): Promise<void> {
    await this.actions.ban(id, body.until ?? null, staffActOf(caller, body));
  }

  @Route('POST admin/players/:id/unban')
  async unban({
    params: { id },
    body,
    caller,
  }: Call<'POST admin/players/:id/unban'>): Promise<void> {
    await this.actions.unban(id, staffActOf(caller, body), body.until);
  }

  @Route('POST admin/players/:id/sign-out')
  async signOut({
    params: { id },
    body,
    caller,
  }: Call<'POST admin/players/:id/sign-out'>): Promise<void> {
    await this.actions.signOut(id, staffActOf(caller, body));
  }

  @Route('POST admin/players/:id/reset-link')
  async issueReset({
    params: { id },
    body,
    caller,
    request: { protocol, host },
  }: Call<'POST admin/players/:id/reset-link'>): Promise<ResetLink> {
    const { token, until } = await this.actions.issueReset(id, staffActOf(caller, body));
    const inUse = `${protocol}://${host}`;
    return { link: `${reachableOrigin(inUse, this.settings) ?? inUse}/reset#${token}`, until };
  }

  @Route('POST admin/players/:id/hide')
  async hide({ params: { id }, body, caller }: Call<'POST admin/players/:id/hide'>): Promise<void> {
    await this.actions.setHidden(id, body.hidden, staffActOf(caller, body));
  }

  @Route('POST admin/players/:id/notes')
  async addNote({
    params: { id },
    body: { text },
    caller: { player },
  }: Call<'POST admin/players/:id/notes'>): Promise<void> {
    await this.actions.addNote(id, text, player.id);
  }

  @Route('POST admin/players/:id/role')
  async setRole({
    params: { id },
    body,
    caller,
  }: Call<'POST admin/players/:id/role'>): Promise<void> {
    await this.actions.setRole(id, body.role, staffActOf(caller, body));
  }

  @Route('POST admin/players/:id/erase')
  async erase({
    params: { id },
    body,
    caller,
  }: Call<'POST admin/players/:id/erase'>): Promise<void> {
    await this.actions.erase(id, staffActOf(caller, body));
  }

  @Route('POST admin/players/:id/void')
  voidAll({
    params: { id },
    body,
    caller,
  }: Call<'POST admin/players/:id/void'>): Promise<ChangedMatches> {
    return this.careers.setVoid(id, true, staffActOf(caller, body));
  }

  @Route('POST admin/players/:id/unvoid')
  unvoidAll({
    params: { id },
    body,
    caller,
  }: Call<'POST admin/players/:id/unvoid'>): Promise<ChangedMatches> {
    return this.careers.setVoid(id, false, staffActOf(caller, body));
  }
}
