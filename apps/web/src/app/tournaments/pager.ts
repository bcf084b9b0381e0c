import {
  ChangeDetectionStrategy,
  Component,
  effect,
  ElementRef,
  inject,
  input,
  model,
} from '@angular/core';
import { tournamentText } from '@battleship/words';

/** Turns the pages of a list that has more than one. */
@Component({
  selector: 'bs-pager',
  template: `
    @if (pages() > 1) {
      <nav [attr.aria-label]="label()">
        <button type="button" class="button" [attr.aria-disabled]="page() <= 1" (click)="read(-1)">
          {{ t('previous') }}
        </button>
        <span class="quiet figures">{{ t('page', { page: page(), pages: pages() }) }}</span>
        <button
          type="button"
          class="button"
          [attr.aria-disabled]="page() >= pages()"
          (click)="read(1)"
        >
          {{ t('next') }}
        </button>
      </nav>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    nav {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 10px;
      font-size: 0.9rem;
      text-align: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Pager {
  readonly label = input.required<string>();
  readonly pages = input.required<number>();
  readonly page = model.required<number>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  protected readonly t = tournamentText;

  constructor() {
    // A list can shrink under its reader.
    effect(() => this.turn(0));
  }

  /** A page is read from its top, and a short one would leave its reader far below the list. */
  protected read(by: number): void {
    const [list, before] = [this.host.parentElement, this.page()];
    this.turn(by);
    if (this.page() !== before && list && list.getBoundingClientRect().top < 0)
      list.scrollIntoView();
  }

  private turn(by: number): void {
    this.page.set(Math.max(1, Math.min(this.pages(), this.page() + by)));
  }
}
