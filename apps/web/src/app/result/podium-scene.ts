import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, input, type TemplateRef } from '@angular/core';
import { FLAG_PAINT } from '@battleship/art';
import { Icon } from '@battleship/ui';
import { Crown } from '@battleship/ui/icons';
import { playerName } from '@battleship/words';

/** A place from 1 to 3, and those who share it. */
export interface Step<Holder> {
  readonly place: number;
  readonly holders: readonly Holder[];
}

const MOST_ON_A_STEP = 3;
const PENNANTS = 16;
const COLOURS = [FLAG_PAINT.red, FLAG_PAINT.white, FLAG_PAINT.blue, FLAG_PAINT.yellow];

/** Two lines of pennants, which sag from the top corners to the middle of a frame 200 wide. */
const BUNTING = Array.from({ length: 2 * PENNANTS }, (_, index) => {
  const at = (step: number, drop = 0): string => {
    const along = ((index % PENNANTS) + step) / PENNANTS;
    return `${(100 * (index + step)) / PENNANTS} ${22 * along * (1 - along) + drop}`;
  };
  return { d: `M${at(0.08)}L${at(0.92)}L${at(0.5, 5.5)}z`, fill: COLOURS[index % COLOURS.length] };
});

/** The first three places on their steps. The standings say the same, so it is only a picture. */
@Component({
  selector: 'bs-podium-scene',
  imports: [Icon, NgTemplateOutlet],
  template: `
    <svg class="bunting" viewBox="0 0 200 16">
      @for (pennant of bunting; track $index) {
        <path [attr.d]="pennant.d" [attr.fill]="pennant.fill" />
      }
    </svg>
    <ol>
      @for (step of steps(); track step.place) {
        @let shown = step.holders.slice(0, most);
        <li [attr.data-place]="step.place" [style.--sharing]="shown.length">
          <span class="captain">
            @if (step.place === 1) {
              <bs-icon [of]="crown" />
            }
            <span class="faces">
              @for (holder of shown; track $index) {
                <ng-container *ngTemplateOutlet="face(); context: { $implicit: holder }" />
              }
            </span>
          </span>
          <span class="step">
            <span class="medal">{{ step.place }}</span>
            @for (holder of shown; track $index) {
              <bdi [style.--letters]="playerName(holder.name).length">{{
                playerName(holder.name)
              }}</bdi>
            }
            @if (step.holders.length > most) {
              <span class="more">…</span>
            }
          </span>
        </li>
      }
    </ol>
  `,
  styleUrl: './podium-scene.css',
  host: { 'aria-hidden': 'true', 'data-testid': 'podium' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PodiumScene<Holder extends { readonly name: string }> {
  readonly steps = input.required<readonly Step<Holder>[]>();
  /** Draws a holder's face, at the size of `--face`. */
  readonly face = input.required<TemplateRef<{ $implicit: Holder }>>();

  protected readonly crown = Crown;
  protected readonly playerName = playerName;
  protected readonly bunting = BUNTING;
  protected readonly most = MOST_ON_A_STEP;
}
