import {
  ChangeDetectionStrategy,
  Component,
  computed,
  effect,
  inject,
  linkedSignal,
} from '@angular/core';
import { RouterLink } from '@angular/router';
import { Icon } from '@battleship/ui';
import { X } from '@battleship/ui/icons';
import { tournamentCallText } from '@battleship/words';
import { TabCall } from '../../show-in-tab';
import { OwnTournaments } from '../own-tournaments';
import { Summons } from './summons';

/** A tournament match that waits for a player who is busy elsewhere, or their pause, in the strip at the top of the window. */
@Component({
  selector: 'bs-match-callout',
  imports: [Icon, RouterLink],
  template: `
    @let call = summons.offered();
    @if (call) {
      <aside class="top-strip found" data-testid="match-callout" [attr.aria-label]="t('label')">
        <p>
          <strong class="words">{{ t('waits') }}</strong>
          <bdi class="words quiet">{{ call.name }}</bdi>
        </p>
        <button type="button" class="button primary" (click)="summons.go(call.matchId)">
          {{ t('go') }}
        </button>
      </aside>
    } @else if (paused(); as tournament) {
      <aside class="top-strip" data-testid="paused-callout" [attr.aria-label]="t('label')">
        <p>
          <strong class="words">{{ t('paused') }}</strong>
          <bdi class="words quiet">{{ tournament.name }}</bdi>
        </p>
        <a class="button" [routerLink]="['/tournaments', tournament.id]">{{ t('open') }}</a>
        <button
          type="button"
          class="button plain"
          [attr.aria-label]="t('dismiss')"
          (click)="isDismissed.set(true)"
        >
          <bs-icon [of]="cross" />
        </button>
      </aside>
    }
    <p class="visually-hidden" aria-live="assertive">{{ call ? t('ready') : '' }}</p>
  `,
  styleUrl: '../../quick/search-callout.css',
  styles: `
    aside {
      z-index: 16;
      gap: 12px;
      padding: 0 10px;
    }
    aside p {
      display: grid;
      line-height: 1.2;
    }
    bdi {
      font-size: 0.8rem;
      text-align: left;
    }
    .button {
      flex: none;
      border-radius: var(--radius);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class MatchCallout {
  protected readonly t = tournamentCallText;
  protected readonly summons = inject(Summons);
  protected readonly cross = X;
  private readonly own = inject(OwnTournaments);
  /** Until the next pause. */
  protected readonly isDismissed = linkedSignal({
    source: computed(() => this.own.waiting().filter(({ status }) => status === 'paused').length),
    computation: () => false,
  });
  protected readonly paused = computed(() =>
    this.isDismissed() ? undefined : this.summons.pausedIn(),
  );

  constructor() {
    const { urgentWords } = inject(TabCall);
    effect(() => urgentWords.set(this.summons.isUnanswered() ? tournamentCallText('ready') : ''));
  }
}
