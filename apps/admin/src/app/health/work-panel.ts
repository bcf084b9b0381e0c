import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { WaitingWork } from '@battleship/contracts';
import { healthText } from '@battleship/words/admin/health';
import { howLong } from './durations';

const KINDS = [
  'tick',
  'empty-room',
  'resign',
  'reseat',
  'merged-blocks',
  'close-spare-hunts',
  'void-career',
  'challenge-expiry',
  'withdraw-offer',
  'push',
  'awaited-captain',
  'tournament',
  'tournament-close',
  'tournament-watch',
  'tournament-backlog',
  'figures',
] as const;

/** A kind that another release has stored is shown by its own name. */
function nameOf(kind: string): string {
  const known = KINDS.find((each) => each === kind);
  return known ? healthText(`work.${known}`) : kind;
}

@Component({
  selector: 'bs-work-panel',
  template: `
    <h2>{{ t('work') }}</h2>
    @if (work().length > 0) {
      <table class="table figures" [attr.aria-label]="t('work')">
        <thead>
          <tr>
            <th scope="col">{{ t('what') }}</th>
            <th scope="col">{{ t('waiting') }}</th>
            <th scope="col">{{ t('longestWait') }}</th>
            <th scope="col">{{ t('failing') }}</th>
          </tr>
        </thead>
        <tbody>
          @for (row of work(); track row.kind) {
            <tr>
              <th scope="row" class="prose">{{ nameOf(row.kind) }}</th>
              <td [attr.data-label]="t('waiting')">{{ t('count', { count: row.waiting }) }}</td>
              <td [attr.data-label]="t('longestWait')">
                {{ row.waitedMs === null ? t('noHurry') : howLong(row.waitedMs) }}
              </td>
              <td [attr.data-label]="t('failing')" [class.problem]="row.failing > 0">
                {{ t('count', { count: row.failing }) }}
              </td>
            </tr>
          }
        </tbody>
      </table>
    } @else {
      <p class="quiet">{{ t('noWork') }}</p>
    }
  `,
  host: { class: 'panel' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WorkPanel {
  readonly work = input.required<readonly WaitingWork[]>();

  protected readonly t = healthText;
  protected readonly howLong = howLong;
  protected readonly nameOf = nameOf;
}
