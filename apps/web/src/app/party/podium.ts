import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { FLAG_PAINT } from '@battleship/art';
import { Icon } from '@battleship/ui';
import { Crown } from '@battleship/ui/icons';
import { Party } from './party';
import { SeatFace } from './seat-face';

const STEPS = 3;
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

/** The first three of a round on their steps. The standings say the same, so it is only a picture. */
@Component({
  selector: 'bs-podium',
  imports: [Icon, SeatFace],
  template: `
    <svg class="bunting" viewBox="0 0 200 16">
      @for (pennant of bunting; track $index) {
        <path [attr.d]="pennant.d" [attr.fill]="pennant.fill" />
      }
    </svg>
    <ol>
      @for (member of placed(); track member.captain.seat) {
        <li>
          <span class="captain">
            @if ($first) {
              <bs-icon [of]="crown" />
            }
            <bs-seat-face [seat]="member.captain.seat" />
          </span>
          <span class="step">
            <span class="medal">{{ $index + 1 }}</span>
            <bdi>{{ member.name }}</bdi>
          </span>
        </li>
      }
    </ol>
  `,
  styleUrl: './podium.css',
  host: { 'aria-hidden': 'true', 'data-testid': 'podium' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Podium {
  private readonly party = inject(Party);
  protected readonly crown = Crown;
  protected readonly bunting = BUNTING;
  protected readonly placed = computed(() => this.party.captains().slice(0, STEPS));
}
