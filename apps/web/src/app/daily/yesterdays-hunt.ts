import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { addDays, isOverAt } from '@battleship/engine/plain';
import { fetched, moment, RichTag, RichText } from '@battleship/ui';
import { dailyPageText } from '@battleship/words';
import { Account } from '../account/account';
import { onReturn } from './on-return';
import { Today } from './today';

/** Leads back to a hunt that midnight overtook, for as long as finishing it would save the streak. */
@Component({
  selector: 'bs-yesterdays-hunt',
  imports: [RichTag, RichText, RouterLink],
  template: `
    @if (unfinished(); as hunt) {
      <p data-testid="yesterdays-hunt" [bsRich]="t.rich('yesterday', { until: hunt.until })">
        <a *bsTag="'link'; let text" [routerLink]="['/match', hunt.matchId]">{{ text }}</a>
      </p>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    p {
      padding: 8px 12px;
      border-radius: 10px;
      background: var(--accent-wash);
      font-size: 0.875rem;
      line-height: 1.3;
    }
    a {
      font-weight: 650;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class YesterdaysHunt {
  private readonly account = inject(Account);
  private readonly today = inject(Today);
  protected readonly t = dailyPageText;

  private readonly date = computed(() => addDays(this.today.date(), -1));
  private readonly day = fetched(
    () => {
      const id = this.account.player()?.id;
      return id && this.today.now() < isOverAt(this.date()) ? [id, this.date()].join() : undefined;
    },
    () => this.account.http.call('GET daily/:date', { params: { date: this.date() } }),
  );
  protected readonly unfinished = computed(() => {
    const mine = this.day.value()?.mine;
    return mine?.state === 'hunting'
      ? { matchId: mine.matchId, until: moment(isOverAt(this.date())) }
      : null;
  });

  constructor() {
    onReturn(() => this.day.reload());
  }
}
