import { ChangeDetectionStrategy, Component, computed, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { SavedMatch } from '@battleship/match-client/saved';
import {
  Face,
  Icon,
  isolated,
  levelName,
  moment,
  phaseName,
  rulesName,
  Users,
  X,
} from '@battleship/ui/first-screen';
import { day } from '@battleship/ui/words';
import { deviceText as t } from '@battleship/words';

function stateOf({ phase, winner, ai, names }: SavedMatch): string {
  if (phase !== 'finished') return phaseName(phase);
  if (winner === null) return t('state.undecided');
  if (ai) return t(winner === 0 ? 'state.won' : 'state.lost');
  return t('state.wonBy', { name: isolated(names[winner] ?? '') });
}

/** One match on this device. It leads to the match or, once that is over, to its result and replay. */
@Component({
  selector: 'bs-saved-match-row',
  imports: [Face, Icon, RouterLink],
  template: `
    <a data-testid="saved-match" [routerLink]="['/local', match().id]" [title]="lastPlayed()">
      <span class="faces">
        @if (match().ai; as ai) {
          <bs-face [of]="{ ai }" />
        } @else {
          <bs-icon [of]="icons.Users" />
        }
      </span>
      <span class="what">
        <bdi>{{ title() }}</bdi>
        <small class="quiet">{{ detail() }}</small>
      </span>
    </a>
    @let removal = isOver() ? 'delete' : 'dismiss';
    <button
      type="button"
      class="button plain"
      [title]="t(removal)"
      [attr.aria-label]="
        t(isOver() ? 'deleteNamed' : 'dismissNamed', { title: title(), detail: detail() })
      "
      (click)="removed.emit()"
    >
      <bs-icon [of]="icons.X" />
    </button>
  `,
  styleUrl: '../home/match-row.css',
  styles: '.faces bs-icon { font-size: 1.5rem; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SavedMatchRow {
  readonly match = input.required<SavedMatch>();
  readonly removed = output();

  protected readonly t = t;
  protected readonly icons = { Users, X };
  protected readonly isOver = computed(() => this.match().phase === 'finished');
  protected readonly title = computed(() => {
    const { ai, names } = this.match();
    const [first = '', second = ''] = names.map(isolated);
    return ai ? levelName(ai) : t('between', { first, second });
  });
  protected readonly detail = computed(() => {
    const match = this.match();
    const told = { rules: rulesName({ ...match, rated: false }), state: stateOf(match) };
    return this.isOver()
      ? t('detailWithDay', { ...told, day: day(match.updatedAt) })
      : t('detail', told);
  });
  protected readonly lastPlayed = computed(() =>
    t('lastPlayed', { when: moment(this.match().updatedAt) }),
  );
}
