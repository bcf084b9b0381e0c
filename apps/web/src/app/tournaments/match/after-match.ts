import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { TournamentLink } from '@battleship/engine';
import { tournamentMatchText } from '@battleship/words';
import type { Duel } from '../../match/duel';
import { followOverview } from '../follow-overview';
import { OwnPlace } from '../place/own-place';
import { ownPairings } from '../place/own-pairings';

/** In place of a rematch: what the result means for the tournament, and what happens next. */
@Component({
  selector: 'bs-after-match',
  imports: [OwnPlace, RouterLink],
  template: `
    @let known = overview.value();
    @if (meaning(); as meaning) {
      <p data-testid="meaning">
        <strong>{{ meaning }}</strong>
      </p>
    }
    @if (known?.me) {
      <bs-own-place [of]="overview" [endedMatchId]="matchId()" />
    }
    <a
      class="button"
      [class.primary]="known?.phase === 'finished'"
      [routerLink]="['/tournaments', of().id]"
      >{{ t('back') }}</a
    >
  `,
  styles: `
    :host {
      display: grid;
      flex: 1;
      grid-template-columns: minmax(0, 1fr);
      gap: 8px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AfterMatch {
  readonly of = input.required<TournamentLink>();
  readonly duel = input.required<Duel>();
  readonly matchId = input.required<string>();

  protected readonly t = tournamentMatchText;
  protected readonly overview = followOverview(() => this.of().id);
  private readonly pairings = ownPairings(this.overview.value, () => this.of().round);
  /** Nothing where the verdict above has said it all. */
  protected readonly meaning = computed(() => {
    const pairing = this.pairings().find(({ matchId }) => matchId === this.matchId());
    const { match, me } = this.duel();
    if (pairing?.result === 'void') return this.t('meaning.void');
    if (pairing?.result === 'unscored')
      return match.outcome?.wasClosed ? null : this.t('meaning.unscored');
    if (!pairing || pairing.result === 'playing') return null;
    if (!match.outcome?.wasClosed && !match.wasRewound && pairing.result !== 'decided') return null;
    if (pairing.winnerId === null) return this.t('meaning.neither');
    return this.t(pairing.winnerId === me.playerId ? 'meaning.won' : 'meaning.lost');
  });
}
