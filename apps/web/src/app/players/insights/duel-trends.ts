import { ChangeDetectionStrategy, Component, computed, input, signal } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Insights } from '@battleship/contracts';
import { day } from '@battleship/ui';
import { insightsText } from '@battleship/words';
import { TrendPlot } from './trend-plot';
import { spanFor, trendsOf } from './trends';

/** Accuracy and luck over time. Both plots pick out the same duel, at first the latest. */
@Component({
  selector: 'bs-duel-trends',
  imports: [RouterLink, TrendPlot],
  template: `
    <div class="plots">
      @for (trend of trends(); track trend.figure) {
        <bs-trend-plot
          [of]="trend"
          [duel]="duel()"
          [picked]="picked()"
          (pickedChange)="pickedId.set(matches()[$event]?.matchId)"
        />
      }
    </div>
    @if (matches()[picked()]; as match) {
      <p class="duel">
        <span class="figures" data-testid="picked-duel">{{ duel() }}</span>
        <a [routerLink]="['/replay', match.matchId]">{{ t('openReplay') }}</a>
      </p>
    }
    <p class="quiet">{{ t('aboutPlots', { span: span() }) }}</p>
  `,
  styles: `
    :host {
      display: grid;
      gap: 6px;
    }
    .plots {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
      gap: 16px 24px;
    }
    p {
      font-size: 0.875rem;
    }
    .duel {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      justify-content: space-between;
      gap: 0 12px;
    }
    a {
      padding-block: 8px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DuelTrends {
  /** At least one. */
  readonly matches = input.required<Insights['matches']>();

  protected readonly t = insightsText;
  protected readonly trends = computed(() => trendsOf(this.matches()));
  protected readonly span = computed(() => spanFor(this.matches().length));
  /** Kept by id, since earlier duels may still be arriving. */
  protected readonly pickedId = signal<string | undefined>(undefined);
  protected readonly picked = computed(() => {
    const index = this.matches().findIndex(({ matchId }) => matchId === this.pickedId());
    return index < 0 ? this.matches().length - 1 : index;
  });
  protected readonly duel = computed(() =>
    insightsText('duel', {
      number: this.picked() + 1,
      duels: this.matches().length,
      day: day(this.matches()[this.picked()]?.finishedAt ?? 0),
    }),
  );
}
