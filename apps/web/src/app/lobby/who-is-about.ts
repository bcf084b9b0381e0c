import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { lobbyText } from '@battleship/words';
import { Account } from '../account/account';
import { liveLobby } from './live-lobby';

const EVERY_MS = 10_000;

/** A few words on the best reason to go to the lobby, or nothing if nobody else is about. */
@Component({
  selector: 'bs-who-is-about',
  template: `
    @if (words()) {
      <span class="dot"></span>{{ words() }}
    }
  `,
  styleUrl: './dot.css',
  styles: `
    :host {
      display: block;
      color: var(--text-quiet);
      font-size: 0.8rem;
      font-weight: 400;
      white-space: nowrap;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WhoIsAbout {
  private readonly me = inject(Account).player;
  private readonly lobby = liveLobby(EVERY_MS);

  protected readonly words = computed(() => {
    const lobby = this.lobby.value();
    if (!lobby || this.lobby.problem()) return '';
    const open = lobby.challenges.filter(({ from }) => from.id !== this.me()?.id).length;
    if (open > 0) return lobbyText('aboutChallenges', { count: open });
    const hasCompany = lobby.online > (this.me() ? 1 : 0);
    if (!hasCompany) return '';
    const searching = Object.values(lobby.searching).reduce((sum, count) => sum + count, 0);
    return searching > 0
      ? lobbyText('aboutSearching', { count: searching })
      : lobbyText('aboutOnline', { count: lobby.online });
  });
}
