import { ChangeDetectionStrategy, Component, computed, effect, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { fetched } from '@battleship/ui';
import { insightsText } from '@battleship/words';
import { Account } from '../../account/account';
import { CostliestHabitCard } from './costliest-habit';
import { DuelTrends } from './duel-trends';
import { PhaseSplit } from './phase-split';

const ASK_AGAIN_MS = 1500;

/** What the reviews of the signed-in player's duels add up to. It fills in as they are worked out. */
@Component({
  selector: 'bs-own-insights',
  imports: [CostliestHabitCard, DuelTrends, PhaseSplit, RouterLink],
  template: `
    @let known = insights.value();
    <section class="panel" data-testid="insights">
      <header>
        <h2>{{ t('insights') }}</h2>
        <small class="quiet">{{ t('private') }}</small>
      </header>
      <p [class]="insights.problem() ? 'problem' : 'quiet'" [class.silent]="!status()">
        <span role="status">{{ status() }}</span>
        <!-- The count changes too often to be announced. -->
        @if (known && known.pending > 0 && !insights.problem()) {
          {{ t('stillToCome', { duels: known.pending }) }}
        }
      </p>
      @if (known && known.matches.length > 0) {
        <bs-duel-trends [matches]="known.matches" />
        <bs-phase-split [of]="known" />
        <bs-costliest-habit [of]="known" />
      } @else if (known?.pending === 0) {
        <p class="quiet">{{ t('noDuels') }}</p>
        <a class="button" routerLink="/learn/drills">{{ t('tryDrills') }}</a>
      }
    </section>
  `,
  styles: `
    header {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: space-between;
      gap: 0 12px;
    }
    p {
      font-size: 0.875rem;
    }
    /* It stays in the page, so that what it says next is announced. */
    .silent {
      position: absolute;
    }
    bs-phase-split,
    bs-costliest-habit {
      padding-top: 14px;
      border-top: 1px solid var(--border);
    }
    a {
      justify-self: start;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class OwnInsights {
  private readonly account = inject(Account);
  protected readonly t = insightsText;
  protected readonly insights = fetched(
    () => this.account.player()?.id,
    () => this.account.http.call('GET me/insights'),
  );
  protected readonly status = computed(() => {
    const [known, problem] = [this.insights.value(), this.insights.problem()];
    if (problem) return problem;
    if (!known) return insightsText('opening');
    return known.pending > 0 ? insightsText('catchingUp') : '';
  });

  constructor() {
    effect((onCleanup) => {
      if (!this.insights.value()?.pending) return;
      const timer = setTimeout(() => this.insights.reload(), ASK_AGAIN_MS);
      onCleanup(() => clearTimeout(timer));
    });
  }
}
