import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Launch } from '../board/shellfire';
import { ShipPosition } from '../board/ship-position';
import { headingOf } from './course';
import { RUN_UP } from './strikes';

/** Each points right, and is drawn in hundredths of a square round its own middle. */
const BOMBER =
  'M92,0C92-7,80-11,62-11L34-11,30-30,44-31,44-41,28-42,25-58,38-59,38-68,23-69,14-112C12-120,0-120-2-112L-10-11-56-7-66-40-80-40-78-4-86,0-78,4-80,40-66,40-56,7-10,11-2,112C0,120,12,120,14,112L23,69,38,68,38,59,25,58,28,42,44,41,44,31,30,30,34,11,62,11C80,11,92,7,92,0z';
const FIGHTER =
  'M66,0,38-8,16-10-22-56-36-56-22-10-40-8-54-26-63-26-57,0-63,26-54,26-40,8-22,10-36,56-22,56,16,10,38,8z';
const TORPEDO = 'M18,0C18-9,8-12-2-12H-52L-70-4-82-15H-88V15H-82L-70,4-52,12H-2C8,12,18,9,18,0z';

/** What delivers a weapon: aircraft, a torpedo, a barrage's shock wave or sonar's sweep. */
@Component({
  selector: 'bs-weapon-motion',
  imports: [ShipPosition],
  template: `
    @for (launch of launches(); track launch.use) {
      @let use = launch.use;
      <div
        data-testid="weapon-motion"
        [attr.data-weapon]="use.weapon"
        [style.rotate]="headingOf(use) + 'rad'"
        [style.--run]="launch.run"
        [style.--run-up]="runUp"
        [bsPosition]="{ row: use.square.row, col: use.square.col, direction: 'across' }"
        [bsPositionLength]="1"
      >
        @if (shapes[use.weapon]; as shape) {
          <svg viewBox="-50 -50 100 100">
            <path class="shadow" [attr.d]="shape" />
            <path [attr.d]="shape" />
          </svg>
        }
      </div>
    }
  `,
  styleUrl: './weapon-motion.css',
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WeaponMotion {
  readonly launches = input.required<readonly Launch[]>();

  protected readonly headingOf = headingOf;
  protected readonly runUp = RUN_UP;
  protected readonly shapes = {
    airstrike: BOMBER,
    barrage: null,
    torpedo: TORPEDO,
    strafe: FIGHTER,
    sonar: null,
  };
}
