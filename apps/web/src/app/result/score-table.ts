import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { Face, nameOf, percent } from '@battleship/ui';
import { resultText } from '@battleship/words';
import type { Duel } from '../match/duel';
import { MatchSession } from '../match/match-session';

/** Each side's shots, hits and hit rate. */
@Component({
  selector: 'bs-score-table',
  imports: [Face],
  template: `
    <table data-testid="score">
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{{ t('captain') }}</span>
          </th>
          <th scope="col">{{ t('shots') }}</th>
          <th scope="col">{{ t('hits') }}</th>
          <th scope="col">{{ t('hitRate') }}</th>
        </tr>
      </thead>
      <tbody>
        @for (side of sides(); track $index) {
          <tr>
            <th scope="row">
              <bs-face [of]="side.captain" /><bdi>{{ side.name }}</bdi>
            </th>
            <td>{{ t('count', { count: side.shots }) }}</td>
            <td>{{ t('count', { count: side.hits }) }}</td>
            <td>{{ side.hitRate }}</td>
          </tr>
        }
      </tbody>
    </table>
    @if (hasStrikes()) {
      <p class="quiet">{{ t('strikesCount') }}</p>
    }
  `,
  styles: `
    :host {
      position: relative;
      padding: 6px 14px 8px;
      border: 1px solid var(--border);
      border-radius: 14px;
      background: var(--surface);
    }
    table {
      width: 100%;
      border-collapse: collapse;
    }
    th,
    td {
      padding: 1px 0;
      text-align: right;
      white-space: nowrap;
    }
    td {
      padding-left: 12px;
    }
    thead th {
      color: var(--text-quiet);
      font-size: 0.8rem;
      font-weight: 500;
    }
    thead th + th {
      width: 17%;
      padding-left: 8px;
    }
    thead th + th:last-child {
      width: 20%;
    }
    /* The names take what the figures and their headings leave. */
    tbody th {
      max-width: 0;
      overflow: hidden;
      font-weight: 600;
      text-align: left;
      text-overflow: ellipsis;
    }
    p {
      font-size: 0.75rem;
    }
    bs-face {
      margin-right: 0.5em;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScoreTable {
  readonly duel = input.required<Duel>();
  /** For a screen that both captains read, where neither is "you". */
  readonly byName = input(false);

  private readonly session = inject(MatchSession);
  protected readonly t = resultText;
  protected readonly hasStrikes = computed(() =>
    this.duel().match.captains.some(({ sector }) =>
      sector.uses.some(({ weapon }) => weapon !== 'sonar'),
    ),
  );
  protected readonly sides = computed(() => {
    const { me, rival } = this.duel();
    return [me, rival].map((side) => {
      const [captain, { shots, hits }] = [this.session.named(side), side];
      const name = side === me && !this.byName() ? this.t('you') : nameOf(captain);
      return { captain, name, shots, hits, hitRate: shots === 0 ? '–' : percent(hits / shots) };
    });
  });
}
