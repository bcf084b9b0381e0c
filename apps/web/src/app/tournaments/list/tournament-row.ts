import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { MyTournament, TournamentSummary } from '@battleship/contracts';
import { Icon } from '@battleship/ui';
import { ChevronRight, Trophy } from '@battleship/ui/icons';
import { tournamentText } from '@battleship/words';
import { formatLine, stateLine } from '../facts';
import { isOver } from '../follow-overview';

type Role = 'matchOn' | 'paused' | 'host';

/** One tournament in a list, and the way to its page. */
@Component({
  selector: 'bs-tournament-row',
  imports: [Icon, RouterLink],
  template: `
    <a data-testid="tournament" [routerLink]="['/tournaments', of().id]">
      <bs-icon class="cup" [class.quiet]="isOver(of())" [of]="icons.Trophy" />
      <span class="what">
        <bdi>{{ of().name }}</bdi>
        <small class="quiet">{{ detail() }}</small>
      </span>
      @if (role(); as role) {
        <span class="tag" [class.accent]="role === 'matchOn'">{{ tagOf(role) }}</span>
      } @else {
        <bs-icon [of]="icons.ChevronRight" />
      }
    </a>
  `,
  styleUrl: '../../home/match-row.css',
  styles: `
    .cup {
      justify-content: center;
      width: 2.4rem;
      font-size: 1.3rem;
    }
    .cup:not(.quiet) {
      color: var(--accent-text);
    }
    small {
      overflow-wrap: anywhere;
    }
  `,
  host: { '[class.calling]': 'role() === "matchOn"' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TournamentRow {
  readonly of = input.required<TournamentSummary & Partial<MyTournament>>();

  protected readonly icons = { ChevronRight, Trophy };
  protected readonly tagOf = (role: Role): string => tournamentText(`tag.${role}`);
  protected readonly isOver = isOver;
  protected readonly detail = computed(() =>
    [
      stateLine(this.of()),
      formatLine(this.of()),
      tournamentText('players', { count: this.of().playerCount }),
    ].join(' · '),
  );
  protected readonly role = computed((): Role | null => {
    const { matchId, status, isHost } = this.of();
    if (matchId) return 'matchOn';
    if (status === 'paused' && !isOver(this.of())) return 'paused';
    return isHost ? 'host' : null;
  });
}
