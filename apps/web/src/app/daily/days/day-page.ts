import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  inject,
  input,
  untracked,
} from '@angular/core';
import { Router, RouterLink } from '@angular/router';
import { FIRST_HUNT_DATE, isDate, isOverAt, startsAt } from '@battleship/engine/plain';
import { fetched, FormTask, moment, TaskStatus } from '@battleship/ui';
import { currentLanguage, dailyPageText } from '@battleship/words';
import { Account } from '../../account/account';
import { PageFrame } from '../../controls/page-frame';
import { Reachability } from '../../network/reachability';
import { dateName, shortDateName } from '../date-names';
import { Today } from '../today';

/**
 * The way into one day's hunt. Today's opens at once, as does one that has been begun. Of any other it
 * first says what it would count for.
 */
@Component({
  selector: 'bs-day-page',
  imports: [PageFrame, RouterLink, TaskStatus],
  template: `
    <bs-page [heading]="heading()">
      <div class="panel" data-testid="day">
        @if (when() === 'never' || when() === 'later') {
          <p>{{ caveat() }}</p>
        } @else if (isOffline()) {
          <p role="status">{{ t('offline') }}</p>
        } @else if (hunt.problem()) {
          <p class="problem" role="alert">{{ hunt.problem() }}</p>
        } @else if (!hunt.value() || (opensAtOnce() && !opening.problem())) {
          <p class="quiet" role="status">{{ t('opening') }}</p>
        } @else {
          <p>{{ t('about') }}</p>
          @if (caveat()) {
            <p class="caveat">{{ caveat() }}</p>
          }
          <bs-task-status [of]="opening" />
          <button
            type="button"
            class="button primary"
            [attr.aria-busy]="opening.busy()"
            (click)="open()"
          >
            {{ t(opening.problem() ? 'tryAgain' : 'action.start') }}
          </button>
        }
        <div class="others">
          @if (isPast()) {
            <a class="button" [routerLink]="['/solitaire/daily', date()]">{{
              t('thatDaysPuzzle')
            }}</a>
          }
          <a class="button" routerLink="/daily">{{ t('toDaily') }}</a>
        </div>
      </div>
    </bs-page>
  `,
  styles: `
    :host {
      --page-width: 36rem;
    }
    .others {
      display: flex;
      flex-wrap: wrap;
      gap: 6px;
    }
    .others a {
      flex: auto;
      padding: 0 0.5em;
    }
    .caveat {
      font-weight: 600;
    }
    .primary {
      min-height: 52px;
      font-size: 1.15rem;
    }
    @media (max-height: 600px) {
      .panel {
        gap: 8px;
        padding: 12px;
        font-size: 0.875rem;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DayPage {
  readonly date = input.required<string>();

  private readonly account = inject(Account);
  private readonly router = inject(Router);
  private readonly page = inject(DestroyRef);
  private readonly today = inject(Today);
  protected readonly t = dailyPageText;
  protected readonly isOffline = inject(Reachability).isOffline;
  protected readonly opening = new FormTask();

  protected readonly when = computed(() => {
    const [date, now] = [this.date(), this.today.now()];
    if (!isDate(date) || date < FIRST_HUNT_DATE) return 'never';
    if (date === this.today.date()) return 'today';
    if (now < startsAt(date)) return 'later';
    return now < isOverAt(date) ? 'elsewhere' : 'archive';
  });
  protected readonly isPast = computed(
    () => this.when() !== 'never' && this.date() < this.today.date(),
  );
  protected readonly heading = computed(() =>
    this.when() === 'never'
      ? this.t('hunt')
      : this.t('huntOf', { date: shortDateName(this.date()) }),
  );
  protected readonly caveat = computed(() => {
    const when = this.when();
    if (when === 'today') return '';
    if (when === 'never') return this.t('when.never', { first: dateName(FIRST_HUNT_DATE) });
    if (when === 'elsewhere')
      return this.t('when.elsewhere', { until: moment(isOverAt(this.date())) });
    return this.t(`when.${when}`);
  });
  protected readonly hunt = fetched(
    () => (this.when() === 'never' || this.when() === 'later' ? undefined : this.date()),
    (date) => this.account.http.call('GET daily/:date', { params: { date } }),
  );
  protected readonly opensAtOnce = computed(() => {
    const hunt = this.hunt.value();
    return hunt !== undefined && (hunt.mine !== null || this.when() === 'today');
  });

  constructor() {
    this.account.identify();
    effect(() => {
      // A refusal goes when the language changes, and Try again with it.
      currentLanguage();
      if (this.opensAtOnce()) untracked(() => void this.open());
    });
  }

  /** Asking twice does no harm: a player has one hunt for a date. */
  protected async open(): Promise<void> {
    const body = { date: this.date() };
    const id =
      this.hunt.value()?.mine?.matchId ??
      (
        await this.opening.run(() =>
          this.account.asPlayer((http) => http.call('POST daily', { body })),
        )
      )?.id;
    // In place of this page, or Back would lead straight to the hunt again.
    if (id && !this.page.destroyed)
      await this.router.navigate(['/match', id], { replaceUrl: true });
  }
}
