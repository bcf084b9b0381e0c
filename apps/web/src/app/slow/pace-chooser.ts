import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { LIMITS } from '@battleship/engine';
import { newGameText } from '@battleship/words';
import { Segmented, type Options } from '../controls/segmented';
import { FIRST_SLOW } from './slow-choice';

const { min, max } = LIMITS.daysPerTurn;

/** Live, with the content to choose its clock, or so many days for each move. */
@Component({
  selector: 'bs-pace-chooser',
  imports: [Segmented],
  template: `
    <bs-segmented
      [label]="t('pace')"
      [options]="paces()"
      [value]="days() !== null"
      (valueChange)="choose($event)"
    />
    @if (days() !== null) {
      <div class="days">
        <select
          #field
          class="input"
          aria-describedby="about-days"
          [attr.aria-label]="t('timeForMove')"
          (change)="chosen.emit(+field.value)"
        >
          @for (count of counts; track count) {
            <option [value]="count" [selected]="count === days()">
              {{ t('days', { count }) }}
            </option>
          }
        </select>
        <small id="about-days" class="quiet">{{ t('aboutDays') }}</small>
      </div>
    } @else {
      <ng-content />
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
      align-items: end;
      gap: 10px 16px;
    }
    .days {
      display: flex;
      align-items: center;
      gap: 10px;
      line-height: 1.2;
    }
    select {
      flex: none;
      width: auto;
      min-height: 40px;
      padding: 0 6px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PaceChooser {
  /** `null` for a live match. */
  readonly days = input.required<number | null>();
  readonly chosen = output<number | null>();

  protected readonly t = newGameText;
  protected readonly counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  protected readonly paces = computed((): Options<boolean> => [
    [false, newGameText('live')],
    [true, newGameText('slow')],
  ]);
  /** So that a look at the other pace loses no choice. */
  private lastDays: number = FIRST_SLOW.daysPerTurn;

  protected choose(isSlow: boolean): void {
    this.lastDays = this.days() ?? this.lastDays;
    this.chosen.emit(isSlow ? this.lastDays : null);
  }
}
