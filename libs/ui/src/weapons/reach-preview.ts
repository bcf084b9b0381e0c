import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { reachOf, sameSquare, type Sector, type WeaponAim } from '@battleship/engine';
import { headingOf } from './course';

/** In squares, round a square's middle. A chevron points right until it is turned. */
const CROSSHAIR = 'M-.2,0a.2,.2,0,1,0,.4,0a.2,.2,0,1,0-.4,0M0-.34v.2M0,.34v-.2M-.34,0h.2M.34,0h-.2';
const CHEVRON = 'M-.09-.18l.18,.18-.18,.18';
const ARROW = 'M-.28,0h.54M.04-.22l.22,.22-.22,.22';
const CROSS = 'M-.13-.13l.26,.26M-.13,.13l.26-.26';
const RINGS = 'M-.16-.16a.23,.23,0,0,0,0,.32M.16-.16a.23,.23,0,0,1,0,.32M0,0h.001';

function signFor({ weapon }: WeaponAim, isAimedAt: boolean): string {
  if (weapon === 'torpedo') return isAimedAt ? ARROW : CHEVRON;
  if (isAimedAt) return CROSSHAIR;
  return weapon === 'sonar' ? RINGS : CROSS;
}

/** The squares that a weapon would reach, over a board. Those known already are only outlined. */
@Component({
  selector: 'bs-reach-preview',
  template: `
    <svg [attr.viewBox]="viewBox()">
      @for (spot of spots(); track $index) {
        <g [class.open]="spot.isOpen" [attr.transform]="spot.transform">
          <rect x="-.44" y="-.44" width=".88" height=".88" rx=".12" />
          @if (spot.sign) {
            <path [attr.d]="spot.sign" />
          }
        </g>
      }
    </svg>
  `,
  styles: `
    :host,
    svg {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      pointer-events: none;
    }
    svg {
      fill: none;
      stroke: var(--accent-line);
      stroke-width: 0.06;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
    rect {
      stroke-width: 0.035;
      stroke-dasharray: 0.02 0.12;
    }
    .open rect {
      fill: color-mix(in srgb, var(--accent) 30%, transparent);
      stroke-width: 0.05;
      stroke-dasharray: none;
    }
    :host(.tentative) .open rect {
      fill: color-mix(in srgb, var(--accent) 10%, transparent);
      stroke-width: 0.035;
      stroke-dasharray: 0.14 0.12;
    }
    :host(.tentative) path {
      opacity: 0.6;
    }
  `,
  host: { 'aria-hidden': 'true' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ReachPreview {
  readonly aim = input.required<WeaponAim | null>();
  readonly sector = input.required<Sector>();

  protected readonly viewBox = computed(() =>
    [0, 0, this.sector().size, this.sector().size].join(' '),
  );
  protected readonly spots = computed(() => {
    const [aim, sector] = [this.aim(), this.sector()];
    if (!aim) return [];
    const degrees = (headingOf(aim) * 180) / Math.PI;
    return reachOf(aim, sector.size).map((square) => {
      const isOpen = sector.markAt(square) === 'open';
      const isAimedAt = sameSquare(square, aim.square);
      // A torpedo's way in has to be seen even where the edge is known.
      const hasSign = isOpen || (isAimedAt && aim.weapon === 'torpedo');
      return {
        isOpen,
        sign: hasSign ? signFor(aim, isAimedAt) : null,
        transform: `translate(${square.col + 0.5},${square.row + 0.5})rotate(${degrees})`,
      };
    });
  });
}
