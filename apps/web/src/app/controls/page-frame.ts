import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { FocusOnArrival } from '@battleship/ui';
import { NeedsServer } from '../network/needs-server';
import { Reachability } from '../network/reachability';
import { showInTab } from '../show-in-tab';
import { SiteBar } from '../site/site-bar';

/** An ordinary page: the site's navigation, a heading, and a column of content. */
@Component({
  selector: 'bs-page',
  imports: [FocusOnArrival, NeedsServer, SiteBar],
  template: `
    <bs-site-bar />
    <main>
      @if (!hasOwnHeading() || isCutOff()) {
        <h1 tabindex="-1" bsFocusOnArrival>
          <bdi>{{ heading() }}</bdi>
        </h1>
      }
      @if (isCutOff()) {
        <bs-needs-server />
      } @else {
        <ng-content />
      }
    </main>
  `,
  styles: `
    main {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      gap: 16px;
      max-width: var(--page-width, 44rem);
      margin: 0 auto;
      padding: clamp(10px, 3vh, 28px) 14px calc(var(--bottom-bar) + 32px);
    }
    h1 {
      font-size: clamp(1.7rem, min(4vw, 7vh), 2.4rem);
      overflow-wrap: anywhere;
    }
    @media (max-height: 600px) {
      main {
        gap: 10px;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PageFrame {
  readonly heading = input.required<string>();
  /** The content has the `h1`, and `heading` only names the tab. */
  readonly hasOwnHeading = input(false);
  /** The content has nothing to show until the server answers. It lives on, unseen, while that is away. */
  readonly awaitsServer = input(false);

  private readonly isOffline = inject(Reachability).isOffline;
  protected readonly isCutOff = computed(() => this.awaitsServer() && this.isOffline());

  constructor() {
    showInTab(this.heading);
  }
}
