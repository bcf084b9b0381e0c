import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import { siteAddress } from '@battleship/client/base';
import { huntEnding, isOverAt } from '@battleship/engine';
import { publicOrigin } from '@battleship/match-client';
import { fetched, FocusOnArrival, nameOf, percent } from '@battleship/ui';
import { huntScreenText } from '@battleship/words';
import { fromEvent, interval, merge, skip } from 'rxjs';
import { Account } from '../../account/account';
import { DuelBoard } from '../../match/duel-board';
import { MatchSession } from '../../match/match-session';
import { SealCheck } from '../../replay/seal-check';
import { EndingScene } from '../../result/ending-scene';
import { reviewedAim } from '../../result/reviewed-aim';
import { FigureRow, type Figure } from '../figure-row';
import type { Hunt } from '../hunt/hunt';
import { huntHeadline } from '../hunt/hunt-headline';
import { KeepStreak } from '../keep-streak';
import { NextHunt } from '../next-hunt';
import { ownDays } from '../own-days';
import { Today } from '../today';
import { YesterdaysHunt } from '../yesterdays-hunt';
import { HuntShare } from './hunt-share';
import { HuntStanding } from './hunt-standing';
import { shareLines } from './share-lines';

/** Others finish while the result is open. */
const COUNT_AGAIN_MS = 60_000;

/** How a hunt ended, for its hunter. */
@Component({
  selector: 'bs-hunt-result',
  imports: [
    DuelBoard,
    EndingScene,
    FigureRow,
    FocusOnArrival,
    HuntShare,
    HuntStanding,
    KeepStreak,
    NextHunt,
    RouterLink,
    SealCheck,
    YesterdaysHunt,
  ],
  templateUrl: './hunt-result-screen.html',
  styleUrls: ['../../result/result-screen.css', './hunt-result-screen.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class HuntResultScreen {
  readonly hunt = input.required<Hunt>();

  private readonly account = inject(Account);
  private readonly today = inject(Today).date;
  protected readonly t = huntScreenText;
  protected readonly session = inject(MatchSession);
  protected readonly hunter = computed(() => this.session.named(this.hunt().me));
  protected readonly ending = computed(() => huntEnding(this.hunt().match));
  protected readonly isSunk = computed(() => this.ending() === 'sunk');
  protected readonly headline = computed(() =>
    huntHeadline(this.hunt().match, nameOf(this.hunter())),
  );
  protected readonly isTodays = computed(() => this.hunt().date >= this.today());

  /** The puzzle of the hunt's own day, to which nothing else leads once that hunt has been begun. */
  protected readonly puzzle = computed(() =>
    this.isTodays()
      ? { page: '/solitaire/daily', name: this.t('puzzle') }
      : { page: `/solitaire/daily/${this.hunt().date}`, name: this.t('thatDaysPuzzle') },
  );
  private readonly isVoid = computed(() => this.hunt().match.isVoid);

  protected readonly days = ownDays();
  protected readonly day = fetched(
    () => [this.hunt().date, this.isVoid(), this.account.player()?.id].join(),
    () => this.account.http.call('GET daily/:date', { params: { date: this.hunt().date } }),
  );
  private readonly aim = reviewedAim(this.hunt, () => this.isSunk());
  private readonly accuracy = computed(() => {
    const share = this.aim.reviews().find(({ seat }) => seat === this.hunt().me.seat)?.accuracy;
    return typeof share === 'number' ? percent(share) : undefined;
  });
  private readonly admiralShots = computed(() => this.day.value()?.result?.admiralShots);
  protected readonly isOnTime = computed(() => {
    const { match, date } = this.hunt();
    return (match.outcome?.at ?? 0) < isOverAt(date);
  });
  /** A guest who signs in may bring a hunt of a day for which the account has one too. */
  protected readonly isReplaced = computed(() => {
    const mine = this.day.value()?.mine;
    return Boolean(mine && mine.matchId !== this.session.matchId());
  });
  protected readonly counts = computed(() => this.isSunk() && !this.isVoid() && !this.isReplaced());

  protected readonly detail = computed(() => {
    const [{ match, me }, admiral] = [this.hunt(), this.admiralShots()];
    if (match.isVoid) return this.t('wasVoided');
    if (this.isReplaced()) return this.t('wasReplaced');
    if (this.ending() === 'closed') return this.t('wasClosed');
    if (!this.isSunk()) return this.t('gaveUp', { shots: me.shots });
    if (admiral === undefined) return '';
    if (admiral === me.shots) return this.t('admiral.level');
    const by = Math.abs(admiral - me.shots);
    return this.t(me.shots < admiral ? 'admiral.beaten' : 'admiral.ahead', { by });
  });
  protected readonly figures = computed((): Figure[] => [
    { name: this.t('you'), value: this.isSunk() ? this.hunt().me.shots : null },
    { name: this.t('admiral'), value: this.admiralShots() },
    { name: this.t('accuracy'), value: this.accuracy() },
    { name: this.t('streak'), value: this.days.value()?.streak },
  ]);
  protected readonly lines = computed(() =>
    shareLines({
      date: this.hunt().date,
      shots: this.hunt().me.shots,
      admiralShots: this.admiralShots(),
      accuracy: this.accuracy(),
      streak: this.days.value()?.streak,
      isOnTime: this.isOnTime(),
      origin: publicOrigin({ room: this.session.room() }, siteAddress()),
    }),
  );

  constructor() {
    toObservable(this.isVoid)
      .pipe(skip(1), takeUntilDestroyed())
      .subscribe(() => this.days.reload());
    merge(interval(COUNT_AGAIN_MS), fromEvent(document, 'visibilitychange'))
      .pipe(takeUntilDestroyed())
      .subscribe(() => {
        if (!document.hidden) this.day.reload();
      });
  }
}
