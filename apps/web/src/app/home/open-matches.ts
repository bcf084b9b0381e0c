import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  output,
  signal,
} from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { MatchSummary, OpenMatch } from '@battleship/contracts';
import { FormTask, TaskStatus } from '@battleship/ui/first-screen';
import { homeText } from '@battleship/words';
import { Account } from '../account/account';
import { showInTab } from '../show-in-tab';
import { HostedParties } from './hosted-parties';
import { keepsSomebodyWaiting, MatchNews } from './match-news';
import { OpenMatchRow } from './open-match-row';
import { RowBudget } from './row-budget';

/** The player's unfinished matches, kept up to date. */
@Component({
  selector: 'bs-open-matches',
  imports: [HostedParties, OpenMatchRow, TaskStatus],
  template: `
    @if (matches().length > 0) {
      <section aria-labelledby="resume">
        <div class="line">
          <h2 id="resume">{{ t(calling() > 0 ? 'waitingForYou' : 'resumeMatch') }}</h2>
          @if (hasMore()) {
            <button
              type="button"
              class="link"
              [attr.aria-expanded]="showsAll()"
              (click)="showsAll.set(!showsAll())"
            >
              {{ showsAll() ? t('showFewer') : t('showAll', { count: matches().length }) }}
            </button>
          }
        </div>
        @for (match of shown(); track match.id) {
          <bs-open-match-row [match]="match" (dismissed)="dismiss(match.id)" />
        }
      </section>
    }
    <bs-task-status [of]="dismissing" />
    <bs-hosted-parties [hosted]="hosted()" (stale)="stale.emit()" />
  `,
  styleUrl: './match-rows.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OpenMatches {
  readonly matches = input.required<readonly OpenMatch[]>();
  readonly hosted = input.required<readonly MatchSummary[]>();
  readonly stale = output();

  private readonly http = inject(Account).http;
  private readonly shownAtFirst = inject(RowBudget).matches;
  protected readonly t = homeText;
  protected readonly dismissing = new FormTask();
  protected readonly showsAll = signal(false);
  protected readonly calling = computed(() => this.matches().filter(keepsSomebodyWaiting).length);
  protected readonly hasMore = computed(() => this.matches().length > this.shownAtFirst());
  protected readonly shown = computed(() =>
    this.showsAll() ? this.matches() : this.matches().slice(0, this.shownAtFirst()),
  );

  constructor() {
    inject(MatchNews)
      .changes$.pipe(takeUntilDestroyed())
      .subscribe(() => this.stale.emit());

    showInTab(() =>
      this.calling() > 0 ? homeText('turnsWaiting', { count: this.calling() }) : '',
    );
  }

  protected async dismiss(id: string): Promise<void> {
    await this.dismissing.run(() => this.http.call('POST matches/:id/dismiss', { params: { id } }));
    this.stale.emit();
  }
}
