import {
  ChangeDetectionStrategy,
  Component,
  computed,
  inject,
  input,
  linkedSignal,
} from '@angular/core';
import type { Player } from '@battleship/contracts';
import { MOST_PLAYERS_FOUND } from '@battleship/contracts/plain';
import { fetched } from '@battleship/ui';
import { peopleText } from '@battleship/words';
import { Account } from '../account/account';
import { PlayerList } from './player-list';

type Found = readonly Player[] | undefined;

@Component({
  selector: 'bs-search-results',
  imports: [PlayerList],
  template: `
    <p role="status" [class]="reply.problem() ? 'problem' : 'quiet'">{{ status() }}</p>
    @if (found(); as players) {
      @if (players.length > 0) {
        <bs-player-list data-testid="found" [of]="players" />
      }
    }
  `,
  host: { class: 'panel', role: 'region', '[attr.aria-label]': "t('results')" },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SearchResults {
  readonly name = input.required<string>();

  private readonly http = inject(Account).http;
  protected readonly t = peopleText;
  protected readonly reply = fetched(this.name, (q) =>
    this.http.call('GET players', { query: { q } }),
  );
  /** The last list stays until the next has come, so that it does not blink at each letter. */
  protected readonly found = linkedSignal<Found, Found>({
    source: () => this.reply.value()?.players,
    computation: (players, before) => players ?? before?.value,
  });
  protected readonly status = computed(() => {
    const count = this.found()?.length;
    if (this.reply.problem()) return this.reply.problem();
    if (count === undefined) return this.t('searching');
    if (count === 0) return this.t('nobodyFound');
    return this.t(count < MOST_PLAYERS_FOUND ? 'found' : 'foundMany', { count });
  });
}
