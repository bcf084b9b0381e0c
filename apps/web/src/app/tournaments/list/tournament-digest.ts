import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { tournamentText } from '@battleship/words';
import { OwnTournaments } from '../own-tournaments';
import { TournamentRow } from './tournament-row';

/** More would push Play off a phone's screen. */
const MOST = 1;

/** On Home: the most pressing of the tournaments that wait for the player. */
@Component({
  selector: 'bs-tournament-digest',
  imports: [RouterLink, TournamentRow],
  template: `
    @if (shown().length > 0) {
      <section aria-labelledby="own-tournament">
        <div class="line">
          <h2 id="own-tournament">{{ t('yourTournament') }}</h2>
          @if (own.waiting().length > shown().length) {
            <a class="link" routerLink="/tournaments">{{
              t('seeAll', { count: own.waiting().length })
            }}</a>
          }
        </div>
        @for (tournament of shown(); track tournament.id) {
          <bs-tournament-row [of]="tournament" />
        }
      </section>
    }
  `,
  styleUrl: '../../home/match-rows.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TournamentDigest {
  protected readonly t = tournamentText;
  protected readonly own = inject(OwnTournaments);
  protected readonly shown = computed(() => {
    const waiting = this.own.waiting();
    const running = waiting.filter(({ phase }) => phase === 'running');
    const calling = waiting.filter(({ matchId }) => matchId !== null);
    return [...new Set([...calling, ...running, ...waiting])].slice(0, MOST);
  });

  constructor() {
    if (this.own.waiting().length > 0) this.own.reload();
  }
}
