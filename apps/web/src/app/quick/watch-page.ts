import { ChangeDetectionStrategy, Component } from '@angular/core';
import { RouterLink } from '@angular/router';
import { PageFrame } from '../controls/page-frame';
import { LiveMatches } from './live-matches';

@Component({
  selector: 'bs-watch-page',
  imports: [LiveMatches, PageFrame, RouterLink],
  template: `
    <bs-page heading="Watch">
      <section class="panel"><bs-live-matches /></section>
      <p class="quiet">Any other match can be watched by its link. Onlookers see no hidden ship.</p>
      <p><a class="button" routerLink="/replay">Open a match file</a></p>
    </bs-page>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WatchPage {}
