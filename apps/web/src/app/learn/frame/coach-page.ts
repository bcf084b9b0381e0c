import { ChangeDetectionStrategy, Component, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import { FocusOnArrival, Icon } from '@battleship/ui';
import { ChevronLeft } from '@battleship/ui/icons';
import { coachText } from '@battleship/words';
import { showInTab } from '../../show-in-tab';

/** A lesson or a drill, filling the window: the way back, its name, `bsBar` content, and one screen. */
@Component({
  selector: 'bs-coach-page',
  imports: [FocusOnArrival, Icon, RouterLink],
  template: `
    <header>
      @let exit = exitLabel() ?? t('back');
      <a
        class="button plain"
        [routerLink]="exitTo()"
        [attr.aria-label]="exit"
        [title]="exit"
        (click)="exited.emit()"
        ><bs-icon [of]="back"
      /></a>
      <h1 tabindex="-1" bsFocusOnArrival>{{ heading() }}</h1>
      <ng-content select="[bsBar]" />
    </header>
    <main><ng-content /></main>
  `,
  styleUrl: '../../controls/full-page.css',
  styles: `
    header {
      column-gap: 8px;
    }
    h1 {
      flex: 1;
      min-width: 0;
      margin-left: -6px;
      font-size: clamp(1.05rem, 2.4vw, 1.4rem);
    }
    @media (max-width: 374px) {
      h1:not(:lang(en)) {
        font-size: 0.85rem;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CoachPage {
  readonly heading = input.required<string>();
  readonly exitLabel = input<string>();
  readonly exitTo = input('/learn');
  readonly exited = output();

  protected readonly t = coachText;
  protected readonly back = ChevronLeft;

  constructor() {
    showInTab(this.heading);
  }
}
