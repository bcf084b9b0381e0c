import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { fetched, Icon } from '@battleship/ui';
import { ChevronRight, Shuffle } from '@battleship/ui/icons';
import { dailyPageText } from '@battleship/words';
import { Account } from '../../account/account';
import { PageFrame } from '../../controls/page-frame';
import { Reachability } from '../../network/reachability';
import { EndingScene } from '../../result/ending-scene';
import { PuzzleCard } from '../../solitaire/cards/puzzle-card';
import { dayName } from '../date-names';
import { FigureRow, type Figure } from '../figure-row';
import { KeepStreak } from '../keep-streak';
import { NextHunt } from '../next-hunt';
import { ownDays, pageOfDay, stateInWords } from '../own-days';
import { Today } from '../today';
import { YesterdaysHunt } from '../yesterdays-hunt';
import { DayCalendar } from './day-calendar';

/** Today's hunt and puzzle, and the player's streak and days. */
@Component({
  selector: 'bs-daily-page',
  imports: [
    EndingScene,
    FigureRow,
    DayCalendar,
    Icon,
    KeepStreak,
    NextHunt,
    PageFrame,
    PuzzleCard,
    RouterLink,
    YesterdaysHunt,
  ],
  templateUrl: './daily-page.html',
  styleUrl: './daily-page.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DailyPage {
  protected readonly t = dailyPageText;
  protected readonly icons = { ChevronRight, Shuffle };
  protected readonly dayName = dayName;
  protected readonly account = inject(Account);
  protected readonly today = inject(Today).date;
  protected readonly isOffline = inject(Reachability).isOffline;
  protected readonly days = ownDays();
  protected readonly hunt = fetched(this.today, (date) =>
    this.account.http.call('GET daily/:date', { params: { date } }),
  );
  protected readonly day = computed(() =>
    this.days.value()?.days.find(({ date }) => date === this.today()),
  );
  protected readonly page = computed(() => pageOfDay(this.today(), this.day()));
  protected readonly step = computed(() => {
    const state = this.day()?.state;
    if (!state) return 'start';
    return state === 'hunting' ? 'continue' : 'result';
  });
  protected readonly action = computed(() => this.t(`action.${this.step()}`));
  protected readonly stateOf = stateInWords;
  protected readonly figures = computed((): Figure[] => {
    const none = { streak: 0, bestStreak: 0, played: 0, bestShots: null };
    const own = this.account.player() === null ? none : this.days.value();
    return (['streak', 'bestStreak', 'played', 'bestShots'] as const).map((figure) => ({
      name: this.t(figure),
      value: own?.[figure],
    }));
  });

  constructor() {
    this.account.identify();
  }
}
