import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { RouterLink } from '@angular/router';
import type { OpenMatch } from '@battleship/contracts';
import { fetched, nameOf } from '@battleship/ui';
import { listOf, slowText } from '@battleship/words';
import { Account } from '../account/account';
import { keepsSomebodyWaiting, MatchNews } from '../home/match-news';
import { MatchSession } from '../match/match-session';

const dueAt = ({ deadline }: OpenMatch): number => deadline ?? Number.MAX_SAFE_INTEGER;

/** Leads to the other match in which somebody waits for the player, the soonest deadline first. */
@Component({
  selector: 'bs-next-match',
  imports: [RouterLink],
  template: `
    @if (isOffered()) {
      @if (next(); as next) {
        <a
          class="button"
          [class.primary]="isMain()"
          data-testid="next-match"
          [routerLink]="['/match', next.id]"
          [title]="next.label"
          [attr.aria-label]="next.label"
          >{{ t('nextMatch') }}</a
        >
      } @else if (orHome()) {
        <a class="button" routerLink="/">{{ t('home') }}</a>
      }
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    a {
      flex: 2 1 auto;
      padding: 0 0.5em;
      line-height: 1.1;
      text-align: center;
      white-space: normal;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class NextMatch {
  /** It keeps up meanwhile, so that it is there the moment that a move has been made. */
  readonly isOffered = input(true);
  /** It is the one thing to do next. */
  readonly isMain = input(true);
  /** Whether to lead home if no match waits. */
  readonly orHome = input(false);

  private readonly account = inject(Account);
  private readonly matchId = inject(MatchSession).matchId;
  private readonly mine = fetched(
    () => this.account.player()?.id,
    () => this.account.http.myMatches(),
  );
  protected readonly t = slowText;
  protected readonly next = computed(() => {
    const waiting = (this.mine.value()?.open ?? [])
      .filter((match) => match.id !== this.matchId() && keepsSomebodyWaiting(match))
      .sort((a, b) => dueAt(a) - dueAt(b));
    const [first] = waiting;
    if (!first) return null;
    const name = listOf(first.captains.filter(({ seat }) => seat !== first.seat).map(nameOf));
    return { id: first.id, label: this.t('nextMatch.spoken', { name, count: waiting.length }) };
  });

  constructor() {
    inject(MatchNews)
      .changes$.pipe(takeUntilDestroyed())
      .subscribe(() => this.mine.reload());
  }
}
