import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Ship } from '@battleship/engine';
import { boardText } from '@battleship/words';
import { ShipFigure } from '../ship/ship-figure';

/** A fleet at a glance: which ships are afloat, and which are sunk. */
@Component({
  selector: 'bs-fleet-roster',
  imports: [ShipFigure],
  template: `
    <ul [attr.aria-label]="label()">
      @for (ship of ships(); track $index) {
        @let text =
          t(ship.isSunk ? 'shipSunk' : 'shipAfloat', { ship: ship.name, length: ship.length });
        <li [title]="text" [class.sunk]="ship.isSunk" [style.--length]="ship.length">
          <bs-ship role="img" [attr.aria-label]="text" [ship]="ship" [wreck]="ship.isSunk" />
        </li>
      }
    </ul>
  `,
  styles: `
    ul {
      display: flex;
      gap: min(6px, 1.5%);
      margin: 0;
      padding: 0;
      list-style: none;
    }
    li {
      --wreck: transparent;
      position: relative;
      /* A large fleet shrinks to stay on one line. */
      flex: 0 1 calc(var(--length) * var(--roster-square, 18px));
      min-width: 0;
    }
    bs-ship {
      height: var(--roster-square, 18px);
    }
    .sunk::after {
      content: '';
      position: absolute;
      inset: calc(50% - 1px) 0;
      background: var(--danger);
      rotate: -6deg;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FleetRoster {
  readonly ships = input.required<readonly Ship[]>();
  readonly label = input.required<string>();

  protected readonly t = boardText;
}
