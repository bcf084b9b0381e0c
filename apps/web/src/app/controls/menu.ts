import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  inject,
  input,
  signal,
  viewChild,
} from '@angular/core';

/**
 * A button that opens a short list of links and buttons, each of the class `button plain`.
 * What the button shows is the content marked `bsMenuButton`.
 */
@Component({
  selector: 'bs-menu',
  template: `
    <button
      #opener
      type="button"
      class="button plain"
      [attr.aria-label]="label()"
      [attr.aria-expanded]="isOpen()"
      (click)="isOpen.set(!isOpen())"
    >
      <ng-content select="[bsMenuButton]" />
    </button>
    @if (isOpen()) {
      <div #list class="menu-list" [class.above]="above()"><ng-content /></div>
    }
  `,
  styles: `
    :host {
      position: relative;
      display: inline-flex;
      min-width: 44px;
    }
    button {
      max-width: 100%;
    }
  `,
  host: {
    '(keydown.escape)': 'closeFromInside()',
    '(click)': 'closeIfChosen($event)',
    '(document:pointerdown)': 'closeIfOutside($event)',
    '(document:focusin)': 'closeIfOutside($event)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Menu {
  readonly label = input.required<string>();
  /** Opens upwards, for a button at the foot of the screen. */
  readonly above = input(false);

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly opener = viewChild.required<ElementRef<HTMLElement>>('opener');
  private readonly list = viewChild<ElementRef<HTMLElement>>('list');
  protected readonly isOpen = signal(false);

  protected closeFromInside(): void {
    this.opener().nativeElement.focus();
    this.isOpen.set(false);
  }

  protected closeIfChosen({ target }: Event): void {
    if (target instanceof Node && this.list()?.nativeElement.contains(target))
      this.closeFromInside();
  }

  protected closeIfOutside({ target }: Event): void {
    if (target instanceof Node && !this.host.contains(target)) this.isOpen.set(false);
  }
}
