import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  type ElementRef,
  inject,
  input,
  viewChild,
} from '@angular/core';
import { settingsText } from '@battleship/words/admin/settings';
import { when } from '../lists/times';
import { SettingsDraft } from './settings-draft';
import { TICKED, type FieldName } from './settings-form';

/** One control of the settings, with its hint and whatever stands in its way. Its content goes beside it. */
@Component({
  selector: 'bs-setting-field',
  templateUrl: './setting-field.html',
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: start;
      gap: 4px;
    }
    label {
      font-weight: 550;
    }
    .control {
      display: flex;
      align-items: center;
      gap: 8px;
    }
    .input {
      min-width: 0;
      font-size: 0.95rem;
    }
    textarea.input {
      padding-block: 8px;
      resize: vertical;
    }
    .input[readonly] {
      border-style: dashed;
      background: none;
      color: var(--text-quiet);
    }
    .input[aria-invalid='true'] {
      border-color: var(--danger);
    }
    [type='checkbox'] {
      width: 24px;
      height: 24px;
    }
    .count {
      margin-left: auto;
    }
    .about {
      display: grid;
      gap: 4px;
      overflow-wrap: anywhere;
      white-space: pre-line;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SettingField {
  readonly of = input.required<FieldName>();
  readonly kind = input<'text' | 'lines' | 'datetime-local' | 'checkbox'>('text');
  readonly placeholder = input('');
  /** It is only shown. A browser would cut pasted text short without a word. */
  readonly most = input<number>();
  /** The field that the last save was refused for. */
  readonly refused = input<string>();

  protected readonly t = settingsText;
  protected readonly draft = inject(SettingsDraft);
  protected readonly ticked = TICKED;
  protected readonly id = computed(() => `setting-${this.of()}`);
  protected readonly value = computed(() => this.draft.form()?.[this.of()] ?? '');
  protected readonly label = computed(() => settingsText(`label.${this.of()}`));
  protected readonly hint = computed(() => settingsText(`hint.${this.of()}`));
  protected readonly clash = computed(() => {
    const saved = this.draft.savedSince(this.of());
    if (saved === undefined) return '';
    if (saved === '') return settingsText('emptiedSince');
    const isTime = this.kind() === 'datetime-local';
    return settingsText('changedSince', { saved: isTime ? when(Date.parse(saved)) : saved });
  });
  private readonly control =
    viewChild<ElementRef<HTMLInputElement | HTMLTextAreaElement>>('control');

  constructor() {
    // A half-typed time reads as empty, and a binding would write that back over it.
    afterRenderEffect(() => {
      const [control, value] = [this.control()?.nativeElement, this.value()];
      if (control && control.value !== value) control.value = value;
    });
  }
}
