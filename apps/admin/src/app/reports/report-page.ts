import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { fetched, nameOf, percent, problemIn, reviewOf } from '@battleship/ui';
import { ActionBar } from '../actions/action-bar';
import { AuditTable } from '../audit/audit-table';
import { Staff } from '../entry/staff';
import { when } from '../lists/times';
import { MatchTable } from '../matches/match-table';
import { PlayerLink } from '../players/player-link';
import { banInWords } from '../players/sanctions';
import { reportOffers } from './report-offers';
import { REASON_WORDS, STATUS_WORDS } from './report-table';

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

@Component({
  selector: 'bs-report-page',
  imports: [ActionBar, AuditTable, MatchTable, PlayerLink],
  templateUrl: './report-page.html',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReportPage {
  readonly id = input.required<string>();

  private readonly staff = inject(Staff);
  private readonly api = this.staff.api;
  protected readonly when = when;
  protected readonly banInWords = banInWords;
  protected readonly headings = [
    'Accuracy',
    'Hits against expected',
    'Could not have hit',
    'Median time per shot',
    'Ran out of time',
  ];
  protected readonly reasons = REASON_WORDS;
  protected readonly statuses = STATUS_WORDS;
  protected readonly file = fetched(this.id, (id) => this.api.reportCase(id));
  protected readonly offers = computed(() => {
    const [self, file] = [this.staff.self(), this.file.value()];
    return self && file ? reportOffers(this.api, self, file) : [];
  });
  protected readonly isAboutSelf = computed(
    () => this.file.value()?.report.player.id === this.staff.self()?.id,
  );

  private readonly review = reviewOf(
    computed(() => {
      const match = this.file.value()?.match;
      return match?.phase === 'finished' ? match.id : undefined;
    }),
    (id) => this.api.review(id),
  );
  protected readonly reviewNote = computed(() => {
    const reply = this.review();
    if (this.file.value()?.match?.phase !== 'finished')
      return 'The review’s figures come when the match is over.';
    if (reply?.ok === false) return problemIn(reply);
    return reply && 'shots' in reply.value
      ? 'Accuracy is how near the shots were to the likeliest squares. Somebody who can see hidden ships hits far more often than expected.'
      : 'The review is being worked out…';
  });
  protected readonly sides = computed(() => {
    const [file, reply] = [this.file.value(), this.review()];
    const review = reply?.ok && 'shots' in reply.value ? reply.value : undefined;
    return (file?.match?.captains ?? []).map((captain) => {
      const figures = review?.captains.find(({ seat }) => seat === captain.seat);
      const {
        ms,
        turns = 0,
        automatic = 0,
      } = file?.pace.find(({ seat }) => seat === captain.seat) ?? {};
      return {
        name: nameOf(captain),
        isReported: captain.player?.id === file?.report.player.id,
        cells: [
          typeof figures?.accuracy === 'number' ? percent(figures.accuracy) : '–',
          figures ? `${figures.hits} against ${figures.expectedHits.toFixed(1)}` : '–',
          figures?.hopeless ?? '–',
          ms ? `${seconds(ms.median)} (${seconds(ms.fastest)} to ${seconds(ms.slowest)})` : '–',
          `${automatic} of ${turns + automatic}`,
        ],
      };
    });
  });
}
