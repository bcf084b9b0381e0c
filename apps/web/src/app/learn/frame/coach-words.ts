import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Face } from '@battleship/ui';

/** Whether the words tell of a right answer, a wrong one, or neither. */
export type Tone = 'plain' | 'good' | 'bad';

/** What the coach says. A screen reader is told of each change. */
@Component({
  selector: 'bs-coach-words',
  imports: [Face],
  template: `
    <bs-face [of]="{ ai: 'officer' }" />
    <div role="status" data-testid="coach-words" [attr.data-tone]="tone()">
      <p class="words">{{ words() }}</p>
      @if (detail()) {
        <p class="detail">{{ detail() }}</p>
      }
    </div>
  `,
  styles: `
    :host {
      --face: clamp(2rem, 7vmin, 3.5rem);
      display: flex;
      align-items: center;
      gap: clamp(8px, 2vmin, 14px);
      padding: clamp(6px, 1.8vmin, 16px) clamp(8px, 2vmin, 16px);
      border: 1px solid var(--border);
      border-radius: 14px;
      background: var(--surface);
    }
    :host(.good) {
      border-color: var(--good);
    }
    :host(.bad) {
      border-color: var(--danger);
    }
    div {
      display: grid;
      flex: 1;
      gap: 0.25em;
      min-width: 0;
      font-size: clamp(0.875rem, 3.9vmin, 1.05rem);
      line-height: 1.28;
    }
    .words {
      font: 600 1.18em / 1.2 var(--font-display);
    }
    :host(.good) .words {
      color: var(--good);
    }
  `,
  host: { '[class]': 'tone()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CoachWords {
  readonly words = input.required<string>();
  readonly detail = input('');
  readonly tone = input<Tone>('plain');
}
