import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { FocusOnArrival, Icon } from '@battleship/ui';
import { House } from '@battleship/ui/icons';
import { controlText } from '@battleship/words/controls';
import { showInTab } from '../show-in-tab';

/** An ordinary page: the way home, a heading, and a column of content. */
@Component({
  selector: 'bs-page',
  imports: [FocusOnArrival, Icon, RouterLink],
  template: `
    <header>
      <a class="button plain" routerLink="/"><bs-icon [of]="house" />{{ t('home') }}</a>
    </header>
    <main>
      <h1 tabindex="-1" bsFocusOnArrival>
        <bdi>{{ heading() }}</bdi>
      </h1>
      <ng-content />
    </main>
  `,
  styles: `
    header {
      padding: 4px 8px;
    }
    main {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 16px;
      max-width: var(--page-width, 44rem);
      margin: 0 auto;
      padding: 0 14px 40px;
    }
    h1 {
      font-size: clamp(1.8rem, 4vw, 2.6rem);
      overflow-wrap: anywhere;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PageFrame {
  readonly heading = input.required<string>();
  protected readonly t = controlText;
  protected readonly house = House;

  constructor() {
    showInTab(this.heading);
  }
}
