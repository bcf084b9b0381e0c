import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Insights } from '@battleship/contracts';
import { percent } from '@battleship/ui';
import { insightsText } from '@battleship/words';

const PHASES = ['hunting', 'finishing'] as const;

/** How well a player aims while looking for a ship, against while sinking one that is hit. */
@Component({
  selector: 'bs-phase-split',
  template: `
    <h3>{{ t('phases', { duels: of().recent }) }}</h3>
    <dl>
      @for (phase of phases(); track phase.key) {
        <div [attr.data-testid]="phase.key">
          <dt>{{ phase.name }}</dt>
          <dd class="accuracy figures">{{ phase.accuracy }}</dd>
          <dd class="bar" aria-hidden="true"><span [style.width.%]="100 * phase.share"></span></dd>
          <dd class="quiet">{{ phase.about }}</dd>
        </div>
      }
    </dl>
  `,
  styles: `
    :host {
      display: grid;
      gap: 8px;
    }
    h3 {
      font-size: 1rem;
    }
    dl {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(100%, 15rem), 1fr));
      align-items: start;
      gap: 12px 24px;
      margin: 0;
    }
    div {
      display: grid;
      grid-template-columns: 1fr auto;
      align-items: baseline;
      gap: 4px;
    }
    dd {
      margin: 0;
    }
    .accuracy {
      font-size: 1.15rem;
      font-weight: 700;
    }
    .bar,
    .quiet {
      grid-column: 1 / -1;
      font-size: 0.875rem;
    }
    .bar {
      overflow: hidden;
      border: 1px solid var(--border-strong);
      border-radius: 4px;
    }
    span {
      display: block;
      border-top: 6px solid var(--text);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PhaseSplit {
  readonly of = input.required<Insights>();

  protected readonly t = insightsText;
  protected readonly phases = computed(() =>
    PHASES.map((key) => {
      const { moves, accuracy } = this.of()[key];
      return {
        key,
        name: insightsText(`phase.${key}`),
        share: accuracy ?? 0,
        accuracy: accuracy === null ? '–' : percent(accuracy),
        about: insightsText(`aboutPhase.${key}`, { moves }),
      };
    }),
  );
}
