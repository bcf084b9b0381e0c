import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  signal,
} from '@angular/core';
import { Router } from '@angular/router';
import type { InboxItem } from '@battleship/contracts';
import { plainSentenceOf } from '@battleship/match-client/inbox';
import { inboxText } from '@battleship/words';
import { Account } from '../account/account';
import { RowBudget } from '../home/row-budget';
import { Push } from '../push/push';
import { TurnAlerts } from '../settings/turn-alerts';
import { onArrival } from './arrivals';
import { awaitsAnswer, callsToMove, Inbox } from './inbox';
import { InboxRow } from './inbox-row';
import { MatchOnPage } from './match-on-page';
import { isInFront, seeWhenShown } from './see-when-shown';
import { isSettling } from './settling';

const NEWS_STAYS_MS = 8000;
const QUESTION_STAYS_MS = 20_000;
/** As long as a duel waits for its captains. A match's page has no bell to fall back on. */
const BEGUN_STAYS_MS = 60_000;
/** More than this at once are left to the count in the site's bar. */
const MOST_IN_LINE = 3;
/** Pages on which squares may lie right under the top bar. */
const WITH_BOARDS = /^\/(match|room|replay|terminal)\b/;

/** Shows each item as it arrives, one at a time, unless the page shows it already. It never takes the focus. */
@Component({
  selector: 'bs-inbox-toast',
  imports: [InboxRow],
  template: `
    @for (item of shown(); track item.id) {
      <aside
        data-testid="toast"
        [attr.aria-label]="t('toast')"
        [class.slim]="isSlim()"
        [class.settling]="isSettling()"
        (pointerenter)="pointedId.set(item.id)"
        (pointerleave)="pointedId.set(null)"
        (focusin)="focusedId.set(item.id)"
        (focusout)="focusedId.set(null)"
      >
        <bs-inbox-row place="toast" [item]="item" [isSlim]="isSlim()" (closed)="drop(item.id)" />
        @if (coveredClock(); as clock) {
          <span
            class="clock figures"
            aria-hidden="true"
            data-testid="toast-clock"
            [class.problem]="clock.isUrgent"
            >{{ clock.text }}</span
          >
        }
      </aside>
    }
  `,
  styleUrl: './inbox-toast.css',
  host: { 'aria-live': 'polite' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class InboxToast {
  private readonly account = inject(Account);
  private readonly inbox = inject(Inbox);
  private readonly router = inject(Router);
  private readonly alerts = inject(TurnAlerts);
  private readonly push = inject(Push);
  private readonly onHome = inject(RowBudget).items;
  private readonly matchOnPage = inject(MatchOnPage).id;
  private readonly inFront = isInFront();
  protected readonly t = inboxText;
  protected readonly coveredClock = inject(MatchOnPage).clockInBar;

  private readonly path = computed(
    () => this.router.lastSuccessfulNavigation()?.finalUrl?.toString().split(/[?#]/)[0] ?? '',
  );
  /** A room looks at a party's screen, and one person's inbox is none of its business. */
  private readonly isShared = computed(() => this.path() === '/party');
  /** In the order in which they are to be shown. */
  private readonly lineIds = signal<readonly string[]>([]);
  /** One that is seen or answered on another device leaves the line. */
  private readonly line = computed(() =>
    this.lineIds().flatMap((id) => this.inbox.unseen().find((item) => item.id === id) ?? []),
  );
  protected readonly shown = computed(() =>
    this.line()
      .filter((item) => !this.isShared() && !this.isOnPage(item))
      .slice(0, 1),
  );
  private readonly shownId = computed(() => this.shown()[0]?.id ?? '');
  private readonly staysMs = computed(() => {
    if (this.shown().some(({ type }) => type === 'challenge-accepted')) return BEGUN_STAYS_MS;
    return this.shown().some(awaitsAnswer) && !this.isSlim() ? QUESTION_STAYS_MS : NEWS_STAYS_MS;
  });
  /** It stays for as long as it has the pointer or the focus. */
  protected readonly pointedId = signal<string | null>(null);
  protected readonly focusedId = signal<string | null>(null);
  protected readonly isSlim = computed(() => WITH_BOARDS.test(this.path()));
  protected readonly isSettling = isSettling(this.shownId);

  constructor() {
    onArrival((item) => this.announce(item));
    seeWhenShown(() => this.inbox.unseen().filter((item) => this.isAboutPage(item)));
    effect((onCleanup) => {
      const id = this.shownId();
      if (!id || !this.inFront() || [this.pointedId(), this.focusedId()].includes(id)) return;
      const timer = setTimeout(() => this.drop(id), this.staysMs());
      onCleanup(() => clearTimeout(timer));
    });
  }

  protected drop(id: string): void {
    this.lineIds.update((ids) => ids.filter((other) => other !== id));
  }

  private announce(item: InboxItem): void {
    const { id, type, matchId } = item;
    if (type === 'renamed') this.account.identify();
    if (this.isShared()) return;
    const link = matchId ? ['/match', matchId] : ['/inbox'];
    const isNotified =
      (type === 'turn' && this.alerts.takeCall(matchId ?? '')) ||
      this.alerts.notify(matchId ?? id, plainSentenceOf(item), link);
    if (isNotified || this.inFront()) this.push.noteShown(item);
    if (this.isOnPage(item)) return;
    const isOvertaken = (other: InboxItem): boolean =>
      other.type === 'challenge-accepted' && other.matchId === matchId;
    const line = this.line().flatMap((other) => (isOvertaken(other) ? [] : other.id));
    // Its match has begun, and may have a clock.
    const isUrgent = type === 'challenge-accepted';
    this.lineIds.set((isUrgent ? [id, ...line] : [...line, id]).slice(0, MOST_IN_LINE));
  }

  /** A match's own page shows its result, an offer of a rematch and what staff did; a challenge's, its answer. */
  private isAboutPage({ matchId, challengeId, type }: InboxItem): boolean {
    if (matchId === this.matchOnPage() || this.path() === `/challenge/${challengeId}`) return true;
    return type === 'result' && this.path() === `/replay/${matchId}`;
  }

  private isOnPage(item: InboxItem): boolean {
    if (this.path() === '/')
      return callsToMove(item) || this.onHome().some(({ id }) => id === item.id);
    return this.path() === '/inbox' || this.isAboutPage(item);
  }
}
