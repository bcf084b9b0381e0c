import { computed, inject, Injectable, linkedSignal, signal } from '@angular/core';
import type { AdminSettings } from '@battleship/contracts';
import { Staff } from '../entry/staff';
import { formOf, settingOf, type FieldName, type Form } from './settings-form';

interface Edit {
  readonly field: FieldName;
  readonly value: string;
  /** What was saved when the editing began. */
  readonly was: string;
}

/**
 * What an admin has typed, over what is saved. It outlives the page, so neither a visit to another nor
 * having to sign in again loses it.
 */
@Injectable({ providedIn: 'root' })
export class SettingsDraft {
  private readonly staff = inject(Staff);
  private readonly author = linkedSignal<string | undefined, string | undefined>({
    source: () => this.staff.self()?.id,
    computation: (id, before) => id ?? before?.value,
  });
  private readonly edits = linkedSignal<string | undefined, readonly Edit[]>({
    source: this.author,
    computation: () => [],
  });

  readonly saved = signal<AdminSettings | undefined>(undefined);
  private readonly savedForm = computed(() => {
    const saved = this.saved();
    return saved && formOf(saved.settings);
  });
  private readonly unsaved = computed(() =>
    this.edits().filter(
      ({ field, value }) => value !== this.savedForm()?.[field] && !this.flagOf(field),
    ),
  );

  readonly edited = computed(() => this.unsaved().map(({ field }) => field));
  readonly form = computed((): Form | undefined => {
    const saved = this.savedForm();
    const typed = Object.fromEntries(this.unsaved().map(({ field, value }) => [field, value]));
    return saved && { ...saved, ...typed };
  });

  /** The flag that fixes a control's setting, if one does. */
  flagOf(field: FieldName): string | undefined {
    return this.saved()?.fixed[settingOf(field)];
  }

  /** What has been saved in a control since its editing began here, if anything has. */
  savedSince(field: FieldName): string | undefined {
    const edit = this.unsaved().find((each) => each.field === field);
    const saved = this.savedForm()?.[field];
    return edit && edit.was !== saved ? saved : undefined;
  }

  edit(field: FieldName, value: string): void {
    const earlier = this.unsaved().find((each) => each.field === field);
    const was = earlier?.was ?? this.savedForm()?.[field] ?? '';
    const others = this.unsaved().filter((each) => each !== earlier);
    this.edits.set([...others, { field, value, was }]);
  }

  /** Takes the answer to a save of that form. What has been typed since it was sent stays. */
  settle(sent: Form, saved: AdminSettings): void {
    const now = formOf(saved.settings);
    const later = this.edits().filter(({ field, value }) => value !== sent[field]);
    this.edits.set(later.map((edit) => ({ ...edit, was: now[edit.field] })));
    this.saved.set(saved);
  }

  /** Drops the edits that need no saving, or they would come back when somebody else saves. */
  takeSaved(saved: AdminSettings): void {
    this.edits.set(this.unsaved());
    this.saved.set(saved);
  }

  discard(): void {
    this.edits.set([]);
  }
}
