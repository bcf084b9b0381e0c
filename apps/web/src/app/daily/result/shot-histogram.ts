import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { HuntResult, NamedCaptain } from '@battleship/contracts';
import { Face } from '@battleship/ui';
import { huntScreenText } from '@battleship/words';

const SHOTS_A_BAR = 5;
/** Most hunts take this many, so the chart always spans them. */
const USUAL_SHOTS = [30, 69];

const barOf = (shots: number): number => Math.floor(shots / SHOTS_A_BAR);

/** How many hunters needed how many shots, with the hunter's flag and the admiral's face over their bars. */
@Component({
  selector: 'bs-shot-histogram',
  imports: [Face],
  template: `
    <ol [attr.aria-label]="t('histogram')">
      @for (bar of bars(); track bar.from) {
        <li
          [class.own]="bar.isOwn"
          [title]="bar.label"
          [attr.aria-hidden]="bar.count === 0 ? true : null"
          [attr.aria-current]="bar.isOwn ? true : null"
        >
          @if (bar.isAdmirals) {
            <bs-face [of]="{ ai: 'admiral' }" />
          }
          @if (bar.isOwn) {
            <bs-face [of]="hunter()" />
          }
          <span class="bar" [style.--share]="bar.share"></span>
          <small class="quiet figures" aria-hidden="true">{{ bar.tick }}</small>
          <span class="visually-hidden">{{ bar.label }}</span>
        </li>
      }
    </ol>
    <p class="quiet" aria-hidden="true">
      <span>{{ t('axis') }}</span>
      @if (shots() !== null) {
        <span><bs-face [of]="hunter()" />{{ t('you') }}</span>
      }
      <span><bs-face [of]="{ ai: 'admiral' }" />{{ t('admiral') }}</span>
    </p>
  `,
  styles: `
    ol {
      --face: 1.4rem;
      display: grid;
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      gap: 3px;
      margin: 0 0 1.3rem;
      padding: 0;
      border-bottom: 1px solid var(--border-strong);
      list-style: none;
    }
    li {
      position: relative;
      display: flex;
      flex-direction: column;
      align-items: center;
      justify-content: flex-end;
      gap: 2px;
    }
    .bar {
      width: 100%;
      height: calc(var(--share) * 5rem);
      border-radius: 4px 4px 0 0;
      background: color-mix(in srgb, var(--border-strong) 65%, var(--surface));
      transform-origin: bottom;
      animation: grow 450ms ease-out;
    }
    li:not([aria-hidden]) .bar {
      min-height: 3px;
    }
    .own:not([aria-hidden]) .bar {
      border: 1px solid var(--accent-line);
      background: var(--accent);
    }
    small {
      position: absolute;
      top: calc(100% + 2px);
      left: -1.5px;
      font-size: 0.72rem;
      translate: -50%;
    }
    p,
    p span {
      display: flex;
      align-items: center;
      gap: 0 4px;
    }
    p {
      flex-wrap: wrap;
      column-gap: 12px;
      font-size: 0.78rem;
    }
    p span:first-child {
      flex: 1 0 auto;
    }
    @keyframes grow {
      from {
        scale: 1 0;
      }
    }
  `,
  host: { 'data-testid': 'histogram' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ShotHistogram {
  readonly result = input.required<HuntResult>();
  readonly hunter = input.required<NamedCaptain>();
  readonly shots = input.required<number | null>();

  protected readonly t = huntScreenText;
  protected readonly bars = computed(() => {
    const [{ histogram, admiralShots }, own] = [this.result(), this.shots()];
    const spanned = [...USUAL_SHOTS, admiralShots, own ?? admiralShots]
      .concat(histogram.map(({ shots }) => shots))
      .map(barOf);
    const first = Math.min(...spanned);
    const counts = Array.from({ length: Math.max(...spanned) - first + 1 }, (_, at) =>
      histogram.reduce(
        (sum, { shots, count }) => sum + (barOf(shots) === first + at ? count : 0),
        0,
      ),
    );
    const most = Math.max(1, ...counts);
    return counts.map((count, at) => {
      const from = (first + at) * SHOTS_A_BAR;
      return {
        from,
        count,
        share: count / most,
        tick: from % 10 === 0 ? from : '',
        label: this.t('bar', { from, to: from + SHOTS_A_BAR - 1, count }),
        isOwn: own !== null && barOf(own) === first + at,
        isAdmirals: barOf(admiralShots) === first + at,
      };
    });
  });
}
