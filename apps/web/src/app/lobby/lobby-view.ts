import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { RouterLink } from '@angular/router';
import { QUEUES, rulesOfQueue } from '@battleship/engine';
import { Icon, presetName } from '@battleship/ui';
import { Crosshair, Zap } from '@battleship/ui/icons';
import { lobbyText } from '@battleship/words';
import { Account } from '../account/account';
import { BotList } from './bot-list';
import { ChallengeList } from './challenge-list';
import { liveLobby } from './live-lobby';

const EVERY_MS = 2000;
const ICONS = { classic: Crosshair, sprint: Zap };

/** Who is about, and the three ways to meet them: a queue, a challenge, or a bot. */
@Component({
  selector: 'bs-lobby',
  imports: [BotList, ChallengeList, Icon, RouterLink],
  templateUrl: './lobby-view.html',
  styleUrls: ['./dot.css', './lobby-view.css'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LobbyView {
  private readonly me = inject(Account).player;
  protected readonly t = lobbyText;
  protected readonly lobby = liveLobby(EVERY_MS);

  protected readonly status = computed(() => {
    const count = this.lobby.value()?.online;
    if (this.lobby.problem()) return lobbyText('offline');
    if (count === undefined) return lobbyText('looking');
    // Their own socket may not have been counted yet.
    return this.me() && count <= 1 ? lobbyText('onlyYou') : lobbyText('online', { count });
  });
  protected readonly queues = computed(() =>
    QUEUES.map((queue) => {
      const { size, clockSeconds } = rulesOfQueue(queue);
      return {
        queue,
        name: presetName(queue),
        icon: ICONS[queue],
        rules: lobbyText('queueRules', { size, seconds: clockSeconds ?? 0 }),
        count: this.lobby.value()?.searching[queue],
      };
    }),
  );
}
