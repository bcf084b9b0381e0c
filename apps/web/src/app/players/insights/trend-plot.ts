import { ChangeDetectionStrategy, Component, computed, input, model } from '@angular/core';
import { insightsText } from '@battleship/words';
import { LinePlot, placeOf } from '../line-plot';
import type { Trend } from './trends';

/** With more duels than this, their dots are made small. */
const CROWDED = 60;

/** A trend with a dot for each duel, one of which is picked by pointer or by a slider's keys. */
@Component({
  selector: 'bs-trend-plot',
  imports: [LinePlot],
  template: `
    @let trend = of();
    @let value = trend.values[picked()] ?? 0;
    <div class="title">
      <h3>{{ t(trend.figure) }}</h3>
      <strong class="figures" [attr.data-testid]="'picked-' + trend.figure">{{
        trend.format(value)
      }}</strong>
    </div>
    <bs-line-plot
      [values]="trend.line"
      [scale]="trend.scale"
      [base]="trend.base"
      [format]="trend.format"
      [label]="trend.summary"
    >
      <div
        #area
        class="area"
        [attr.data-testid]="'plot-' + trend.figure"
        (pointerdown)="pickAt($event, area)"
        (pointermove)="$event.buttons && pickAt($event, area)"
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="dots" [class.crowded]="isCrowded()" [attr.d]="dots()" />
          <path class="rule" [attr.d]="marker().rule" />
          <path class="picked" [attr.d]="marker().dot" />
        </svg>
        @if (trend.values.length > 1) {
          <input
            #slider
            type="range"
            min="0"
            [max]="trend.values.length - 1"
            [value]="picked()"
            [attr.aria-label]="sliderName()"
            [attr.aria-valuetext]="t('pickedValue', { duel: duel(), value: trend.format(value) })"
            (input)="picked.set(slider.valueAsNumber)"
          />
        }
      </div>
    </bs-line-plot>
  `,
  styleUrl: './trend-plot.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TrendPlot {
  readonly of = input.required<Trend>();
  /** The index of a duel, and that duel in words. */
  readonly picked = model.required<number>();
  readonly duel = input.required<string>();

  protected readonly t = insightsText;
  protected readonly sliderName = computed(() => insightsText(`slider.${this.of().figure}`));
  protected readonly isCrowded = computed(() => this.of().values.length > CROWDED);
  private readonly places = computed(() => {
    const { values, scale } = this.of();
    return values.map((value, index) => placeOf(value, index, values.length, scale));
  });
  /** A line of no length is drawn as a dot, which stays round however the plot is stretched. */
  protected readonly dots = computed(() =>
    this.places()
      .map(({ x, y }) => `M${x},${y}h0`)
      .join(''),
  );
  protected readonly marker = computed(() => {
    const { x, y } = this.places()[this.picked()] ?? { x: 0, y: 0 };
    return { rule: `M${x},0v100`, dot: `M${x},${y}h0` };
  });

  /** The slider itself takes no pointer, since on an iPhone only its thumb would. */
  protected pickAt({ clientX }: PointerEvent, area: HTMLElement): void {
    const { left, width } = area.getBoundingClientRect();
    const share = Math.min(1, Math.max(0, (clientX - left) / width));
    this.picked.set(Math.round(share * (this.of().values.length - 1)));
  }
}
