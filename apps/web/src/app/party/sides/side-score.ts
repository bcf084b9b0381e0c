import { ChangeDetectionStrategy, Component, inject } from '@angular/core';
import { SideBadge, sideColour } from '@battleship/ui';
import { partySidesText } from '@battleship/words';
import { Party } from '../party';

/** The rounds that each side has won, as a scoreboard. It is sized by its font. */
@Component({
  selector: 'bs-side-score',
  imports: [SideBadge],
  template: `
    <ul data-testid="side-score" [attr.aria-label]="t('score')">
      @for (listed of party.sides(); track listed.side) {
        <li
          [style.--side]="sideColour(listed.side)"
          [attr.aria-label]="t('scoreOf', { side: listed.name, wins: listed.wins })"
        >
          <bs-side-badge aria-hidden="true" [side]="listed.side" />
          <strong class="figures" aria-hidden="true">{{ listed.wins }}</strong>
        </li>
      }
    </ul>
  `,
  styles: `
    ul {
      display: flex;
      justify-content: center;
      gap: 0.3em;
      margin: 0;
      padding: 0;
      list-style: none;
    }
    li {
      --badge: 1.1em;
      display: flex;
      align-items: center;
      gap: 0.3em;
      padding: 0.12em 0.5em 0.12em 0.3em;
      border: max(1px, 0.05em) solid var(--side);
      border-radius: 0.4em;
      background: color-mix(in srgb, var(--side) 20%, var(--surface));
      line-height: 1.2;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SideScore {
  protected readonly t = partySidesText;
  protected readonly party = inject(Party);
  protected readonly sideColour = sideColour;
}
