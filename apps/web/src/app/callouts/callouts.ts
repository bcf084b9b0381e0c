import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { callBackForRivals } from '../inbox/call-back';
import { InboxToast } from '../inbox/inbox-toast';
import { BestRun } from '../learn/drills/run/best-run';
import { SearchCallout } from '../quick/search-callout';
import { MatchCallout } from '../tournaments/match/match-callout';
import { followNews } from './follow-news';

/** What may call on the player whichever page they are on. */
@Component({
  selector: 'bs-callouts',
  imports: [InboxToast, MatchCallout, SearchCallout],
  template: `<bs-search-callout /><bs-match-callout /><bs-inbox-toast />`,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Callouts {
  constructor() {
    followNews();
    callBackForRivals();
    // Started here, so that a score made offline is sent from any page.
    inject(BestRun);
  }
}
