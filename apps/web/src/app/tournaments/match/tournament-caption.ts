import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import type { TournamentLink } from '@battleship/engine';
import { fetched } from '@battleship/ui';
import { tournamentMatchText } from '@battleship/words/tournament-match';
import { Account } from '../../account/account';

/** Under a match's title: the tournament and round that it belongs to. */
@Component({
  selector: 'bs-tournament-caption',
  template: `
    @let known = overview.value();
    <bdi>{{ known?.name ?? t('tournament') }}</bdi>
    @if (known && known.format !== 'arena') {
      <span>{{ t('round', { round: of().round }) }}</span>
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

  private readonly http = inject(Account).http;
  protected readonly t = tournamentMatchText;
  protected readonly overview = fetched(
    () => this.of().id,
    (id) => this.http.call('GET tournaments/:id/overview', { params: { id }, query: {} }),
  );
}
