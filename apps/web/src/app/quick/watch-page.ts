import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { quickText } from '@battleship/words/quick';
import { PageFrame } from '../controls/page-frame';
import { LiveMatches } from './live-matches';

@Component({
  selector: 'bs-watch-page',
  imports: [LiveMatches, PageFrame, RouterLink],
  template: `
    <bs-page [heading]="t('watch')">
      <section class="panel"><bs-live-matches /></section>
      <p class="quiet">{{ t('aboutWatching') }}</p>
      <p>
        <a class="button" routerLink="/replay">{{ t('openMatchFile') }}</a>
      </p>
    </bs-page>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WatchPage {
  protected readonly t = quickText;
}
