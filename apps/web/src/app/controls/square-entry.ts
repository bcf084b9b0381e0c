import { controlText, inWords } from '@battleship/words';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  signal,
  viewChild,
  type ElementRef,
} from '@angular/core';
import {
  exampleSquare,
  parseSquare,
  type Chart,
  type Result,
  type Square,
} from '@battleship/engine';
import { Dialogs } from '../dialogs/dialogs';
import { Settings } from '../settings/settings';

/** Where a square is typed. It takes the keys that are pressed anywhere on the page. */
@Component({
  selector: 'bs-square-entry',
  template: `
    <form (submit)="submit($event)">
      <input
        #field
        class="input"
        data-testid="square-entry"
        [attr.aria-label]="t('typeSquare')"
        [title]="t('typeSquareHint')"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        enterkeyhint="go"
        (focus)="isUsed.set(true)"
        (keydown.enter)="ignoreHeld($event)"
        (blur)="field.value = ''"
        [placeholder]="placeholder()"
      />
    </form>
  `,
  styles: `
    form,
    input {
      height: 100%;
    }
    input {
      padding: 0 4px;
      text-align: center;
    }
    input::placeholder {
      color: var(--text-quiet);
      font-size: 0.85rem;
    }
    /* A finger has the board. A keyboard, if there is one, brings this back with its first letter. */
    @media (pointer: coarse) {
      :host(:not(.used)) {
        position: absolute;
        width: 1px;
        height: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
    }
  `,
  host: { '(document:keydown)': 'onKey($event)', '[class.used]': 'isUsed()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SquareEntry {
  readonly chart = input.required<Chart>();
  /** Whether W is a shortcut here, where this part of a party's ocean does not need it as a letter. */
  readonly hasWeapons = input(false);
  readonly typed = output<Result<Square>>();
  /** R, unless this part of a party's ocean needs it as a letter. */
  readonly rotate = output();
  readonly nextWeapon = output();
  /** An arrow key that was pressed away from any board. */
  readonly arrow = output();
  /** Escape, with nothing typed to take back. */
  readonly escape = output();

  private readonly dialogs = inject(Dialogs);
  private readonly settings = inject(Settings);
  private readonly field = viewChild.required<ElementRef<HTMLInputElement>>('field');
  protected readonly t = controlText;
  /** Once shown it stays: leaving on blur, it would move the button that was being pressed. */
  protected readonly isUsed = signal(false);
  protected readonly placeholder = computed(() =>
    controlText('typeExample', { example: exampleSquare(this.chart()) }),
  );

  protected submit(event: Event): void {
    event.preventDefault();
    const field = this.field().nativeElement;
    this.typed.emit(inWords(parseSquare(field.value, this.chart())));
    field.value = '';
  }

  /** Enter can aim a weapon and then fire it, which one long press must not do. */
  protected ignoreHeld(event: Event): void {
    if (event instanceof KeyboardEvent && event.repeat) event.preventDefault();
  }

  protected onKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    const field = this.field().nativeElement;
    const isTyping = event.target === field && field.value !== '';
    if (ctrlKey || metaKey || altKey || defaultPrevented || this.dialogs.isOpen) return;
    if (key === 'Escape') {
      field.value = '';
      if (!isTyping) this.escape.emit();
    }
    if (isTyping || !this.settings.current().shortcuts) return;

    if (key.startsWith('Arrow')) {
      event.preventDefault();
      this.arrow.emit();
    } else if (this.isShortcut(key, 'R')) {
      event.preventDefault();
      this.rotate.emit();
    } else if (this.hasWeapons() && this.isShortcut(key, 'W')) {
      event.preventDefault();
      this.nextWeapon.emit();
    } else if (/^[\p{L}\p{N}]$/u.test(key)) {
      field.focus();
    }
  }

  private isShortcut(key: string, letter: string): boolean {
    return key.toUpperCase() === letter && !this.chart().letters.includes(letter);
  }
}
