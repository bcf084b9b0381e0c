import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { BracketTie, TournamentOverview } from '@battleship/contracts';
import { Icon } from '@battleship/ui';
import { Check, Crosshair } from '@battleship/ui/icons';
import { displayText, playerName } from '@battleship/words';
import { EntrantName } from './entrant-name';

/** Two places in a bracket, with who went through, and the way to their games. */
@Component({
  selector: 'bs-bracket-tie',
  imports: [EntrantName, Icon, RouterLink],
  template: `
    @let tie = of();
    @for (player of tie.players; track $index) {
      @if (player) {
        @let isThrough = player.playerId === tie.winnerId;
        <div
          class="place"
          [class.quiet]="tie.winnerId && !isThrough"
          [class.own]="!onScreen() && player.playerId === tournament().me?.playerId"
        >
          <small class="seed quiet figures">{{ player.seed }}</small>
          <bs-entrant-name [of]="player" />
          @if (isThrough) {
            <span class="visually-hidden">{{ t('through') }}</span>
          }
          @if (isSeries() && tie.matchIds.length > 0) {
            <strong class="figures" [class.good]="isThrough">{{ player.wins }}</strong>
          } @else if (isThrough || tie.isPlaying) {
            <bs-icon class="good" [of]="isThrough ? icons.Check : icons.Crosshair" />
          }
        </div>
      } @else {
        <div class="place empty quiet">{{ vacancy() }}</div>
      }
    }
    @if (!onScreen() && games().length > 0) {
      <div [class]="isSeries() ? 'games' : 'cover'">
        @for (game of games(); track game.id) {
          <a [routerLink]="[game.page, game.id]" [title]="game.about">
            @if (isSeries()) {
              {{ t('game', { game: $index + 1 }) }}
            }
            <span class="visually-hidden">{{ game.about }}</span>
          </a>
        }
      </div>
    }
  `,
  styleUrl: './bracket-tie.css',
  host: { '[class.live]': 'of().isPlaying', 'data-testid': 'tie' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TieCard {
  readonly of = input.required<BracketTie>();
  readonly round = input.required<number>();
  readonly tournament = input.required<TournamentOverview>();
  readonly onScreen = input(false);

  protected readonly t = displayText;
  protected readonly icons = { Check, Crosshair };
  protected readonly isSeries = computed(() => this.tournament().bestOf > 1);
  protected readonly vacancy = computed(() => {
    const { round, finishedAt } = this.tournament();
    if (this.round() > round) return displayText(finishedAt === null ? 'undecided' : 'nobody');
    return displayText(this.of().winnerId ? 'bye' : 'nobody');
  });
  protected readonly games = computed(() => {
    const { matchIds, players } = this.of();
    const names = {
      name: playerName(players[0]?.name ?? ''),
      rival: playerName(players[1]?.name ?? ''),
    };
    return matchIds.map((id) =>
      this.of().isPlaying && id === matchIds.at(-1)
        ? { id, page: '/match', about: displayText('watch', names) }
        : { id, page: '/replay', about: displayText('replay', names) },
    );
  });
}
