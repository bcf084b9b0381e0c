import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Profile } from '@battleship/contracts';
import { Face, levelName } from '@battleship/ui';
import { playersText } from '@battleship/words';

/** How a player has done against each level. */
@Component({
  selector: 'bs-ai-record',
  imports: [Face],
  template: `
    <ul data-testid="ai-record">
      @for (row of of(); track row.level) {
        <li>
          <bs-face [of]="{ ai: row.level }" />
          <strong>{{ levelName(row.level) }}</strong>
          <small class="quiet figures">{{
            row.played > 0 ? t('tally', { won: row.won, lost: row.played - row.won }) : t('notMet')
          }}</small>
          <span class="bar"
            ><i [style.width.%]="row.played && (100 * row.won) / row.played"></i
          ></span>
        </li>
      }
    </ul>
  `,
  styles: `
    ul {
      display: grid;
      gap: 10px;
      margin: 0;
      padding: 0;
      list-style: none;
    }
    li {
      --face: 2.5rem;
      display: grid;
      grid-template-columns: auto 1fr auto;
      align-items: baseline;
      column-gap: 10px;
    }
    bs-face {
      grid-row: span 2;
      align-self: center;
    }
    strong {
      font-weight: 600;
    }
    .bar {
      display: flex;
      grid-column: span 2;
      align-self: start;
      height: 5px;
      overflow: hidden;
      border-radius: 3px;
      box-shadow: inset 0 0 0 1px var(--border);
    }
    i {
      background: var(--good);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AiRecord {
  readonly of = input.required<Profile['stats']['againstAi']>();
  protected readonly t = playersText;
  protected readonly levelName = levelName;
}
