import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Concern } from '@battleship/contracts';
import { RichTag, RichText } from '@battleship/ui';
import type { Span } from '@battleship/words';
import { healthText } from '@battleship/words/admin/health';
import { inBytes } from '../lists/sizes';
import { howLong } from './durations';

function sentenceFor(concern: Concern): Span[] {
  switch (concern.code) {
    case 'low-disk':
      return healthText.rich('concern.low-disk', { size: inBytes(concern.freeBytes) });
    case 'backup-failed':
      return healthText.rich(`backupFailed.${concern.reason}`);
    case 'verify-failed':
      return healthText.rich(concern.repair ? 'concern.repair-failed' : 'concern.verify-failed', {
        faults: concern.faults,
      });
    case 'damaged-logs':
    case 'failing-work':
      return healthText.rich(`concern.${concern.code}`, { count: concern.count });
    case 'late-work':
      return healthText.rich('concern.late-work', { time: howLong(concern.waitedMs) });
    case 'slow-shots':
      return healthText.rich('concern.slow-shots', { slow: concern.slow, shots: concern.count });
    case 'cannot-store':
    case 'damaged-database':
    case 'backup-late':
    case 'verify-unfinished':
    case 'repeating-fault':
    case 'mixed-versions':
      return healthText.rich(`concern.${concern.code}`);
  }
}

/** One sentence for each thing that needs a person. */
@Component({
  selector: 'bs-concern-list',
  imports: [RichTag, RichText],
  template: `
    <section class="panel" aria-labelledby="concerns">
      <h2 id="concerns" class="problem">{{ t('needsAPerson') }}</h2>
      <ul>
        @for (sentence of sentences(); track $index) {
          <li [bsRich]="sentence">
            <code *bsTag="'code'; let text">{{ text }}</code>
          </li>
        }
      </ul>
      <ng-content />
    </section>
  `,
  styles: `
    .panel {
      border-color: var(--danger);
    }
    ul {
      display: grid;
      gap: 6px;
      margin: 0;
      padding-left: 1.2em;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ConcernList {
  readonly concerns = input.required<readonly Concern[]>();

  protected readonly t = healthText;
  protected readonly sentences = computed(() => this.concerns().map(sentenceFor));
}
