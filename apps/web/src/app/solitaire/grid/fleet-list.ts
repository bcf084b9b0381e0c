import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Progress } from '@battleship/solitaire/plain';
import { puzzleText } from '@battleship/words';

/** The ships to find, with their squares marked off to be counted. One that is found is hollow and struck out. */
@Component({
  selector: 'bs-fleet-list',
  template: `
    <ul [attr.aria-label]="t('fleet')">
      @for (ship of ships(); track $index) {
        @let text = t(ship.isFound ? 'shipFound' : 'shipToFind', { length: ship.length });
        <li [title]="text" [class.found]="ship.isFound" [style.--length]="ship.length">
          <span role="img" [attr.aria-label]="text"></span>
        </li>
      }
    </ul>
  `,
  styles: `
    ul {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: calc(var(--unit) * 0.5);
      margin: 0;
      padding: 0;
      list-style: none;
      forced-color-adjust: none;
    }
    /* Where there is the height, a usual fleet makes two even lines. */
    @media (min-height: 760px), (orientation: landscape) {
      ul:not(:has(:nth-child(11))) {
        max-width: calc(var(--unit) * 13.6);
        margin-inline: auto;
      }
    }
    li {
      position: relative;
    }
    span {
      display: block;
      width: calc(var(--length) * var(--unit) - 1px);
      height: calc(var(--unit) - 1px);
      border-radius: var(--unit);
      background: linear-gradient(90deg, var(--text) calc(100% - 1px), transparent 0) 0 0 /
        var(--unit) 100%;
    }
    .found span {
      background: none;
      box-shadow: inset 0 0 0 1px var(--border-strong);
    }
    .found::after {
      content: '';
      position: absolute;
      inset: calc(50% - 1px) -1px;
      border-radius: 1px;
      background: var(--good);
      rotate: calc(-30deg / var(--length));
      animation: strike 250ms ease-out;
    }
    @keyframes strike {
      from {
        scale: 0 1;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FleetList {
  readonly ships = input.required<Progress['fleet']>();

  protected readonly t = puzzleText;
}
