import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type {
  TournamentFormat,
  TournamentOverview,
  TournamentStanding,
} from '@battleship/contracts';
import { Icon } from '@battleship/ui';
import { Crosshair, Flame } from '@battleship/ui/icons';
import { displayText } from '@battleship/words';
import { EntrantName } from './entrant-name';
import { RankMedal } from './rank-medal';

const TIE_BREAKS: Record<TournamentFormat, readonly ('buchholz' | 'sonnebornBerger')[]> = {
  arena: [],
  swiss: ['buchholz', 'sonnebornBerger'],
  knockout: [],
  'round-robin': ['sonnebornBerger'],
};

/** From this many wins running, an arena's win scores double. */
const HOT_STREAK = 2;

/** Standings, with the columns of their format. Before the start they are only names. */
@Component({
  selector: 'bs-standings-table',
  imports: [EntrantName, Icon, RankMedal],
  templateUrl: './standings-table.html',
  styleUrl: './standings-table.css',
  host: { '[class.on-screen]': 'onScreen()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class StandingsTable {
  readonly of = input.required<TournamentOverview>();
  /** In place of the overview's whole page. */
  readonly rows = input<readonly TournamentStanding[]>();
  /** For a whole room: nothing is a link, and no row is the reader's own. */
  readonly onScreen = input(false);

  protected readonly t = displayText;
  protected readonly icons = { Crosshair, Flame };
  protected readonly shown = computed(() => this.rows() ?? this.of().standings);
  protected readonly hasStarted = computed(() => this.of().startedAt !== null);
  protected readonly ownId = computed(() => (this.onScreen() ? null : this.of().me?.playerId));
  protected readonly tieBreaks = computed(() =>
    TIE_BREAKS[this.of().format].map((key) => ({
      key,
      name: displayText(key),
      about: displayText(`${key}.about`),
    })),
  );

  protected hasMedal(row: TournamentStanding): boolean {
    const { phase, format, podium } = this.of();
    if (phase === 'finished') return podium.some(({ playerId }) => playerId === row.playerId);
    return phase === 'running' && format !== 'knockout' && row.points > 0;
  }

  protected hotStreakOf({ streak = 0 }: TournamentStanding): number {
    return this.of().phase === 'running' && streak >= HOT_STREAK ? streak : 0;
  }

  /** Once it is over, a pause or a defeat is no news. */
  protected statusOf({ status }: TournamentStanding): string {
    const isOld = this.of().finishedAt !== null && (status === 'paused' || status === 'eliminated');
    return status === 'active' || isOld ? '' : displayText(`status.${status}`);
  }
}
