import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { offlineText } from '@battleship/words';
import { CalmSea } from '../boards/calm-sea';

/** Stands where a page has nothing to show without the server. */
@Component({
  selector: 'bs-needs-server',
  imports: [CalmSea, RouterLink],
  template: `
    <bs-calm-sea data-testid="needs-server" [heading]="t('heading')">
      <p class="quiet" role="status">{{ t('pageNeedsServer') }}</p>
      <a class="button primary" routerLink="/play">{{ t('playHere') }}</a>
      <a routerLink="/replay">{{ t('openFile') }}</a>
    </bs-calm-sea>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NeedsServer {
  protected readonly t = offlineText;
}
