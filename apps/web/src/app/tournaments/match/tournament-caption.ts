import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { TournamentOverview } from '@battleship/contracts';
import type { TournamentLink } from '@battleship/engine';
import { tournamentMatchText } from '@battleship/words';
import { MatchSession } from '../../match/match-session';
import { TournamentTime } from '../displays/time-left';
import { followOverview } from '../follow-overview';
import { stageName } from '../stage';

const REST_MS = { least: 1500, most: 20_000 };

/** Only an arena's end concerns a match in play. Hundreds of them ask, so they ask seldom until it is due. */
function restMs({ phase, endsAt, now }: TournamentOverview): number | null {
  if (phase !== 'running' || endsAt === null) return null;
  return Math.min(Math.max(endsAt - now, REST_MS.least), REST_MS.most);
}

/** Under a match's title: the tournament that it belongs to, and its round or the arena's time. */
@Component({
  selector: 'bs-tournament-caption',
  imports: [TournamentTime],
  template: `
    @let known = overview.value();
    <bdi>{{ known?.name ?? t('tournament') }}</bdi>
    @if (known && known.format !== 'arena') {
      <span>{{ stage() }}</span>
    } @else if (known && isInPlay()) {
      <bs-tournament-time [of]="known" [now]="overview.now" />
      <strong class="problem" role="status">{{
        known.finishedAt === null ? '' : t('arenaOver')
      }}</strong>
    }
  `,
  styles: `
    :host {
      display: flex;
      /* It takes the room that there is, and asks for none, whatever the length of the name. */
      contain: inline-size;
      flex: 1;
      gap: 0.6em;
      white-space: nowrap;
      --time-size: 1em;
    }
    bdi {
      overflow: hidden;
      text-overflow: ellipsis;
    }
  `,
  host: { 'data-testid': 'tournament-caption' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TournamentCaption {
  readonly of = input.required<TournamentLink>();

  private readonly session = inject(MatchSession);
  protected readonly t = tournamentMatchText;
  protected readonly overview = followOverview(() => this.of().id, undefined, restMs);
  protected readonly isInPlay = computed(() => !this.session.shown().match.outcome);
  protected readonly stage = computed(() => {
    const [known, { round }, matchId] = [this.overview.value(), this.of(), this.session.matchId()];
    if (!known) return '';
    const tie = known.bracket?.rounds
      .flatMap(({ ties }) => ties)
      .find(({ matchIds }) => matchIds.includes(matchId));
    const game = tie && known.bestOf > 1 ? tie.matchIds.indexOf(matchId) + 1 : undefined;
    return stageName(known, { round, game, isThirdPlace: tie?.isThirdPlace });
  });
}
