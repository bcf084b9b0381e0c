import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Face, fetched, nameOf, percent, problemIn, reviewOf, RichText } from '@battleship/ui';
import { reportsText } from '@battleship/words/admin/reports';
import { ActionBar } from '../actions/action-bar';
import { AuditTable } from '../audit/audit-table';
import { Staff } from '../entry/staff';
import { when } from '../lists/times';
import { MatchTable } from '../matches/match-table';
import { PlayerLink } from '../players/player-link';
import { banInWords } from '../players/sanctions';
import { reportOffers } from './report-offers';
import { reasonName, statusName } from './report-table';

@Component({
  selector: 'bs-report-page',
  imports: [ActionBar, AuditTable, Face, MatchTable, PlayerLink, RichText],
  templateUrl: './report-page.html',
  host: { class: 'stack' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReportPage {
  readonly id = input.required<string>();

  private readonly staff = inject(Staff);
  private readonly api = this.staff.api;
  protected readonly t = reportsText;
  protected readonly when = when;
  protected readonly banInWords = banInWords;
  protected readonly headings = ['accuracy', 'luck', 'hopeless', 'pace', 'timedOut'] as const;
  protected readonly reasonName = reasonName;
  protected readonly statusName = statusName;
  protected readonly file = fetched(this.id, (id) =>
    this.api.call('GET admin/reports/:id', { params: { id } }),
  );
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
    if (this.file.value()?.match?.phase !== 'finished') return reportsText('reviewAfterMatch');
    if (reply?.ok === false) return problemIn(reply);
    return reply && 'shots' in reply.value
      ? reportsText('aboutAccuracy')
      : reportsText('reviewPending');
  });
  protected readonly sides = computed(() => {
    const [file, reply] = [this.file.value(), this.review()];
    const review = reply?.ok && 'shots' in reply.value ? reply.value : undefined;
    return (file?.match?.captains ?? []).map((captain) => {
      const figures = review?.captains.find(({ seat }) => seat === captain.seat);
      const pace = file?.pace.find(({ seat }) => seat === captain.seat);
      const { ms, turns = 0, automatic = 0 } = pace ?? {};
      return {
        captain,
        name: nameOf(captain),
        isReported: captain.player?.id === file?.report.player.id,
        cells: [
          typeof figures?.accuracy === 'number' ? percent(figures.accuracy) : '–',
          figures
            ? reportsText('luckFigures', { hits: figures.hits, expected: figures.expectedHits })
            : '–',
          figures?.hopeless ?? '–',
          ms
            ? reportsText('paceFigures', {
                median: ms.median / 1000,
                fastest: ms.fastest / 1000,
                slowest: ms.slowest / 1000,
              })
            : '–',
          pace ? reportsText('timedOutFigures', { automatic, turns: turns + automatic }) : '–',
        ],
      };
    });
  });
}
