import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { FocusOnArrival } from '@battleship/ui';
import { peopleText } from '@battleship/words';

const PAGES = ['people', 'leaderboards'] as const;

/** The names of the People section's pages, side by side: this one's is the heading, and the other a link. */
@Component({
  selector: 'bs-people-heading',
  imports: [FocusOnArrival, RouterLink],
  template: `
    @for (page of pages; track page) {
      @if (page === of()) {
        <h1 tabindex="-1" bsFocusOnArrival>{{ t(page) }}</h1>
      } @else {
        <a [routerLink]="['/', page]">{{ t(page) }}</a>
      }
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      gap: 0 0.9em;
      font-size: clamp(1.45rem, min(7vw, 7vh), 2.2rem);
    }
    h1,
    a {
      padding-bottom: 4px;
      border-bottom: 3px solid transparent;
      font: 600 1em / 1.15 var(--font-display);
      letter-spacing: normal;
    }
    h1 {
      border-color: var(--text);
    }
    a {
      color: var(--text-quiet);
      text-decoration: none;
    }
    a:hover {
      border-color: var(--border-strong);
      color: var(--text);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PeopleHeading {
  readonly of = input.required<(typeof PAGES)[number]>();
  protected readonly t = peopleText;
  protected readonly pages = PAGES;
}
