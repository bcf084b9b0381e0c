import {
  afterNextRender,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  Injector,
  input,
  linkedSignal,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import type { HuntCalendar, HuntState, OwnHunt } from '@battleship/contracts';
import { FIRST_HUNT_DATE } from '@battleship/engine/plain';
import { Icon, type Fetched } from '@battleship/ui';
import { ChevronLeft, ChevronRight, Crosshair, Ellipsis, Flag, Minus } from '@battleship/ui/icons';
import { dailyPageText } from '@battleship/words';
import { Account } from '../../account/account';
import { dayName, monthName, weekdayInitial, weekdayName } from '../date-names';
import { monthOf, ownDays, pageOfDay } from '../own-days';
import { Today } from '../today';
import { addMonths, dateAfterKey, weeksAround } from './month-grid';

type DayKind = HuntState | 'sunk-late' | 'today' | 'archive';

interface Cell {
  readonly date: string;
  readonly kind: DayKind;
  readonly isInMonth: boolean;
  readonly number: number;
  /** A day that is still to come leads nowhere. */
  readonly page: string | null;
  readonly label: string;
  readonly shots: number | null;
  readonly mark: typeof Flag | undefined;
}

const MARKS: Partial<Record<DayKind, typeof Flag>> = {
  hunting: Ellipsis,
  'given-up': Flag,
  void: Minus,
};

function kindOf(date: string, today: string, own: OwnHunt | undefined): DayKind {
  if (own) return own.state === 'sunk' && !own.isOnTime ? 'sunk-late' : own.state;
  return date === today ? 'today' : 'archive';
}

/** The player's hunts, a month at a time. Each day leads to its hunt, and the grid is one tab stop. */
@Component({
  selector: 'bs-day-calendar',
  imports: [Icon, RouterLink],
  templateUrl: './day-calendar.html',
  styleUrl: './day-calendar.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DayCalendar {
  /** The page has asked for it already. */
  readonly thisMonth = input.required<Fetched<HuntCalendar>>();

  private readonly host = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly injector = inject(Injector);
  private readonly player = inject(Account).player;
  protected readonly today = inject(Today).date;
  protected readonly t = dailyPageText;
  protected readonly icons = { ChevronLeft, ChevronRight, Crosshair, Flag };
  protected readonly names = { monthName, weekdayInitial, weekdayName };

  /** The day that has the tab stop, and whose month is shown. */
  protected readonly cursor = linkedSignal(this.today);
  private readonly month = computed(() => monthOf(this.cursor()));
  private readonly isThisMonth = computed(() => this.month() === monthOf(this.today()));
  private readonly otherMonth = ownDays(() => (this.isThisMonth() ? undefined : this.month()));
  protected readonly days = computed(() =>
    this.isThisMonth() ? this.thisMonth() : this.otherMonth,
  );
  protected readonly isLoading = computed(() => this.player() !== null && !this.days().value());
  /** One who has flown west may have played tomorrow. */
  private readonly last = computed(() =>
    (this.thisMonth().value()?.days ?? []).reduce(
      (last, { date }) => (date > last ? date : last),
      this.today(),
    ),
  );
  protected readonly hasEarlier = computed(() => this.month() > monthOf(FIRST_HUNT_DATE));
  protected readonly hasLater = computed(() => !this.isThisMonth());

  protected readonly weeks = computed(() =>
    weeksAround(this.cursor()).map((week) => week.map((date) => this.cellOf(date))),
  );

  protected turnPage(months: number): void {
    if (months < 0 ? this.hasEarlier() : this.hasLater())
      this.moveTo(addMonths(this.cursor(), months));
  }

  protected onKey(event: KeyboardEvent): void {
    const date = dateAfterKey(this.cursor(), event);
    if (date === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    this.moveTo(date);
    afterNextRender(() => this.host.querySelector<HTMLElement>('a[tabindex="0"]')?.focus(), {
      injector: this.injector,
    });
  }

  private moveTo(date: string): void {
    if (date < FIRST_HUNT_DATE) this.cursor.set(FIRST_HUNT_DATE);
    else this.cursor.set(date > this.last() ? this.last() : date);
  }

  private cellOf(date: string): Cell {
    const own = this.days()
      .value()
      ?.days.find((day) => day.date === date);
    const kind = kindOf(date, this.today(), own);
    return {
      date,
      kind,
      isInMonth: monthOf(date) === this.month(),
      number: Number(date.slice(8)),
      page: date > this.last() ? null : pageOfDay(date, own),
      label: this.t(`day.${kind}`, { date: dayName(date), shots: own?.shots ?? 0 }),
      shots: own?.state === 'sunk' ? own.shots : null,
      mark: MARKS[kind],
    };
  }
}
