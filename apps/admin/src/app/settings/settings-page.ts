import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  signal,
  untracked,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import type { AdminSettings, SettingsChange } from '@battleship/contracts';
import { SITE_TEXT_LENGTHS } from '@battleship/contracts/plain';
import { worded, type Result } from '@battleship/engine';
import { fetched, FormTask, TaskStatus } from '@battleship/ui';
import { settingsText } from '@battleship/words/admin/settings';
import { AdminSite } from '../admin-site';
import { Staff } from '../entry/staff';
import { AccentPreview, colourIn } from './accent-preview';
import { SettingField } from './setting-field';
import { SettingsDraft } from './settings-draft';
import { changeOf, type FieldName, type Form } from './settings-form';

function missing(field: FieldName, message: string): Result<never> {
  return { ...worded('invalid-input', message), field };
}

@Component({
  selector: 'bs-settings-page',
  imports: [AccentPreview, RouterLink, SettingField, TaskStatus],
  templateUrl: './settings-page.html',
  styleUrl: './settings-page.css',
  host: { class: 'stack', '(window:beforeunload)': 'warnIfUnsaved($event)' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SettingsPage {
  private readonly site = inject(AdminSite);
  protected readonly t = settingsText;
  protected readonly staff = inject(Staff);
  protected readonly draft = inject(SettingsDraft);
  protected readonly task = new FormTask();
  protected readonly most = SITE_TEXT_LENGTHS;
  protected readonly colourIn = colourIn;
  protected readonly zone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  protected readonly refused = signal<string | undefined>(undefined);
  protected readonly stored = fetched(
    () => this.staff.isAdmin() || undefined,
    () => this.staff.api.call('GET admin/settings'),
  );
  protected readonly isEdited = computed(() => this.draft.edited().length > 0);
  /** What saving would do to who may play. */
  protected readonly door = computed(() => {
    const edited = this.draft.edited();
    const isClosed = Boolean(this.draft.form()?.membersOnly);
    if (edited.includes('membersOnly')) return isClosed ? 'closing' : 'opening';
    return isClosed && edited.includes('membersCode') ? 'newCode' : null;
  });

  constructor() {
    effect(() => {
      const stored = this.stored.value();
      if (stored) untracked(() => this.draft.takeSaved(stored));
    });
  }

  protected hasEnded({ endsAt }: Form): boolean {
    return Date.parse(endsAt) <= Date.now();
  }

  protected warnIfUnsaved(leaving: Event): void {
    if (this.isEdited()) leaving.preventDefault();
  }

  protected forgetOutcome(): void {
    this.task.done.set('');
    this.task.problem.set('');
    this.refused.set(undefined);
  }

  protected discard(): void {
    this.draft.discard();
    this.forgetOutcome();
  }

  protected async save(event: Event): Promise<void> {
    event.preventDefault();
    const form = this.draft.form();
    if (!form || !this.isEdited()) return;
    const change = changeOf(form, this.draft.edited());
    const saved = await this.task.run(async () => {
      const reply = await this.send(change);
      if (!reply.ok) this.heed(reply);
      return reply;
    }, settingsText('saved'));
    if (!saved) return;
    this.draft.settle(form, saved);
    this.site.refresh();
  }

  private async send(change: SettingsChange): Promise<Result<AdminSettings>> {
    if (Number.isNaN(change.announcement?.endsAt)) return missing('endsAt', settingsText('noEnd'));
    if (change.membersCode?.trim() === '') return missing('membersCode', settingsText('noCode'));
    const body = { ...change, revision: this.draft.saved()?.revision };
    return this.staff.api.call('PATCH admin/settings', { body });
  }

  /** Points to a control that was refused. After any other failure the page may be out of date. */
  private heed({ code, field }: { readonly code: string; readonly field?: string }): void {
    const control = field?.replace('.text', '').split('.').at(-1);
    this.refused.set(control);
    if (control) document.getElementById(`setting-${control}`)?.focus();
    if (code === 'invalid-input') return;
    this.stored.reload();
    void this.staff.refresh();
  }
}
