import { ChangeDetectionStrategy, Component, ElementRef, inject, input } from '@angular/core';
import type { ShownMatch } from '@battleship/contracts';
import { MatchCard } from './match-card';

/** Cards in as many columns as fit. */
@Component({
  selector: 'bs-match-cards',
  imports: [MatchCard],
  template: `
    <ul>
      @for (match of of(); track match.id) {
        <li><bs-match-card [of]="match" [isStale]="isStale()" /></li>
      }
    </ul>
  `,
  styles: `
    ul {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(min(var(--card-width, 18rem), 100%), 1fr));
      gap: 0.875rem;
      margin: 0;
      padding: 0;
      list-style: none;
    }
    li {
      max-width: 28rem;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchCards {
  readonly of = input.required<readonly ShownMatch[]>();
  readonly isStale = input(false);

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;

  /** Whether the pointer or the focus is on the card in this place. */
  isHeld(place: number): boolean {
    return this.host.querySelectorAll('li')[place]?.matches(':hover, :focus-within') ?? false;
  }
}
