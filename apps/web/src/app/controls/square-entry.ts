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
  isChartLetter,
  parseSquare,
  type Chart,
  type Result,
  type Square,
} from '@battleship/engine';
import { Dialogs } from '../dialogs/dialogs';
import { Settings } from '../settings/settings';
import { squareCharacter, typedKey } from './typed-key';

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
  host: {
    '(document:keydown)': 'onKey($event)',
    '(document:pointerdown)': 'dropTentative()',
    '[class.used]': 'isUsed()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SquareEntry {
  readonly chart = input.required<Chart>();
  /** Whether W is a shortcut here, where this part of a party's ocean does not need it as a letter. */
  readonly hasWeapons = input(false);
  /** Whether there is anything for R to turn. It is asked, as R can follow W before the next redraw. */
  readonly canRotate = input<() => boolean>(() => false);
  readonly typed = output<Result<Square>>();
  /** R. It comes once more, to turn back, if that key proves to have begun a square. */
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

  /**
   * The R key may type one of the chart's letters, as К on a Russian keyboard. It then rotates, and
   * its letter waits here: the start of a square if a digit comes next, and otherwise nothing.
   */
  private tentative: string | null = null;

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
    const character = squareCharacter(event);
    const begun = key === 'Shift' ? null : this.dropTentative();
    const isTyping = event.target === field && field.value !== '';
    if (ctrlKey || metaKey || altKey || defaultPrevented || this.dialogs.isOpen) return;
    if (key === 'Escape') {
      field.value = '';
      if (!isTyping) this.escape.emit();
    }

    if (isTyping || !this.settings.current().shortcuts) {
      if (event.target === field) this.write(event, character);
    } else if (begun && /^\d$/.test(character)) {
      this.rotate.emit();
      this.write(event, begun + character);
    } else if (this.runShortcut(typedKey(event), character)) {
      event.preventDefault();
    } else if (/^[\p{L}\p{N}]$/u.test(character)) {
      this.write(event, character);
    }
  }

  /** Gives the letter that was waiting, if one was. */
  protected dropTentative(): string | null {
    const { tentative } = this;
    this.tentative = null;
    if (tentative) this.field().nativeElement.value = '';
    return tentative;
  }

  /** Says whether the key was one. */
  private runShortcut(name: string, character: string): boolean {
    const isLetter = isChartLetter(character, this.chart());
    const canRotate = this.canRotate();
    if (name.startsWith('arrow')) {
      this.arrow.emit();
    } else if (name === 'r' && canRotate()) {
      this.rotate.emit();
      if (isLetter) this.tentative = this.field().nativeElement.value = character;
    } else if (name === 'w' && this.hasWeapons() && !isLetter) {
      this.nextWeapon.emit();
    } else {
      // With nothing to turn, R still begins no square that the chart does not have.
      return name === 'r' && !isLetter;
    }
    return true;
  }

  /** The browser writes what the key itself types. */
  private write(event: KeyboardEvent, text: string): void {
    const field = this.field().nativeElement;
    field.focus();
    if (text === event.key) return;
    event.preventDefault();
    field.setRangeText(text, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
  }
}
