import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';

/** The values at the bottom and the top of a plot. */
export interface Scale {
  readonly low: number;
  readonly high: number;
}

/** Where a value goes on a plot, in hundredths from its top left corner. A lone one is in the middle. */
export function placeOf(
  value: number,
  index: number,
  count: number,
  { low, high }: Scale,
): { readonly x: number; readonly y: number } {
  return {
    x: count > 1 ? (100 * index) / (count - 1) : 50,
    y: (100 * (high - value)) / (high - low),
  };
}

/** Values at even steps, joined by a line. Its content is laid over the plot. */
@Component({
  selector: 'bs-line-plot',
  template: `
    @let chart = drawing();
    <div class="scale quiet figures" aria-hidden="true">
      <span>{{ format()(scale().high) }}</span><span>{{ format()(scale().low) }}</span>
    </div>
    <div class="plot">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" [attr.aria-label]="label()">
        <polygon [attr.points]="chart.area" />
        @if (base() !== undefined) {
          <path [attr.d]="chart.baseline" />
        }
        <polyline [attr.points]="chart.line" />
      </svg>
      <ng-content />
    </div>
  `,
  styles: `
    :host {
      display: flex;
      gap: 8px;
      height: 5.5rem;
    }
    .scale {
      display: grid;
      align-content: space-between;
      min-width: var(--scale-width, auto);
      font-size: 0.75rem;
      line-height: 1;
      text-align: right;
    }
    .plot {
      position: relative;
      flex: 1;
      min-width: 0;
      border-block: 1px solid var(--border);
    }
    svg {
      position: absolute;
      width: 100%;
      height: 100%;
      overflow: visible;
    }
    polygon {
      fill: var(--text);
      fill-opacity: 0.1;
    }
    path {
      stroke: var(--border-strong);
      stroke-dasharray: 3 3;
      vector-effect: non-scaling-stroke;
    }
    polyline {
      fill: none;
      stroke: var(--text);
      stroke-width: 2;
      stroke-linejoin: round;
      vector-effect: non-scaling-stroke;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LinePlot {
  readonly values = input.required<readonly number[]>();
  readonly scale = input.required<Scale>();
  /** What the line shows, for those who cannot see it. */
  readonly label = input.required<string>();
  readonly format = input<(value: number) => string>(String);
  /** A value to rule a line at and to shade towards, in place of the bottom. */
  readonly base = input<number>();

  protected readonly drawing = computed(() => {
    const [values, scale] = [this.values(), this.scale()];
    const line = values
      .map((value, index) => placeOf(value, index, values.length, scale))
      .map(({ x, y }) => `${x},${y}`)
      .join(' ');
    const { y } = placeOf(this.base() ?? scale.low, 0, 1, scale);
    const area = values.length > 1 ? `0,${y} ${line} 100,${y}` : '';
    return { line, area, baseline: `M0,${y}h100` };
  });
}
