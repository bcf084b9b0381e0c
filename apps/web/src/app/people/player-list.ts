import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { Player } from '@battleship/contracts';
import { Icon, remark } from '@battleship/ui';
import { UserCheck, UserPlus } from '@battleship/ui/icons';
import { peopleText, playerName } from '@battleship/words';
import { Account } from '../account/account';
import { ChallengeButton } from './challenge-button';
import { OwnCircle } from './own-circle';
import { PersonRow } from './person-row';
import { Ties } from './ties';

/** Accounts that the player may not know yet, each with Follow and Challenge. */
@Component({
  selector: 'bs-player-list',
  imports: [ChallengeButton, Icon, PersonRow],
  template: `
    <ul class="rows">
      @for (player of of(); track player.id) {
        @let followed = follows().get(player.id);
        <li [bsPerson]="player" [state]="followed?.state">
          @if (player.id === account.player()?.id) {
            <span class="tag">{{ t('you') }}</span>
          } @else if (blockedIds().has(player.id)) {
            <span class="tag">{{ t('blocked') }}</span>
          } @else {
            <button
              type="button"
              class="button plain"
              [attr.aria-label]="t('followPlayer', { name: playerName(player.name) })"
              [attr.aria-pressed]="!!followed"
              [title]="t(followed ? 'following' : 'follow')"
              (click)="setFollowing(player, !followed)"
            >
              <bs-icon [of]="followed ? icons.UserCheck : icons.UserPlus" />
            </button>
            <bs-challenge-button
              [player]="player"
              [isAllowed]="followed?.challengeable ?? true"
              (failed)="problem.set($event)"
            />
          }
        </li>
      }
    </ul>
    @if (problem()) {
      <p class="problem" role="alert">{{ problem() }}</p>
    }
  `,
  styles: `
    :host {
      display: block;
      container-type: inline-size;
    }
    [aria-pressed='true'] {
      color: var(--good);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerList {
  readonly of = input.required<readonly Player[]>();

  private readonly circle = inject(OwnCircle);
  private readonly ties = inject(Ties);
  protected readonly account = inject(Account);
  protected readonly t = peopleText;
  protected readonly playerName = playerName;
  protected readonly icons = { UserCheck, UserPlus };
  protected readonly problem = remark();
  protected readonly follows = computed(
    () => new Map(this.circle.followed()?.map((player) => [player.id, player])),
  );
  protected readonly blockedIds = computed(
    () => new Set(this.circle.blocked()?.map(({ id }) => id)),
  );

  protected async setFollowing({ id }: Player, following: boolean): Promise<void> {
    const reply = await this.ties.setFollowing(id, following);
    this.problem.set(reply.ok ? '' : reply.message);
  }
}
