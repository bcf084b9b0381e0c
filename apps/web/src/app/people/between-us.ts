import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import type { HeadToHead, Player } from '@battleship/contracts';
import { Face, fetched, Icon } from '@battleship/ui';
import { Swords } from '@battleship/ui/first-screen';
import { peopleText } from '@battleship/words';
import { Account } from '../account/account';
import { Challenging } from '../challenges/challenging';
import { FollowButton } from './follow-button';
import type { RelationTo } from './relation-to';

function standingIn({ won, lost }: HeadToHead): 'none' | 'level' | 'ahead' | 'behind' {
  if (won === lost) return won === 0 ? 'none' : 'level';
  return won > lost ? 'ahead' : 'behind';
}

/** On another player's profile: our head-to-head, and the ways to meet again. */
@Component({
  selector: 'bs-between-us',
  imports: [Face, FollowButton, Icon],
  template: `
    @let standing = relation().value();
    <p class="versus" data-testid="head-to-head">
      @if (account.player(); as own) {
        @if (versus.value(); as tally) {
          <span class="score">
            <bs-face [of]="{ player: own }" />
            <strong class="figures">{{ t('score', tally) }}</strong>
            <bs-face [of]="{ player: player() }" />
          </span>
          <span class="quiet">{{ caption(tally) }}</span>
        } @else {
          <span class="quiet">{{ versus.problem() }}</span>
        }
      } @else {
        <span class="quiet">{{ caption({ won: 0, lost: 0 }) }}</span>
      }
    </p>
    <div class="buttons">
      @if (standing.blocking) {
        <span class="quiet">{{ t('youBlockThem') }}</span>
        <button type="button" class="button" (click)="relation().toggleBlock()">
          {{ t('unblock') }}
        </button>
      } @else if (player().guest) {
        <span class="quiet">{{ t('isGuest') }}</span>
      } @else {
        <bs-follow-button [of]="relation()" />
        <button
          type="button"
          class="button primary"
          [disabled]="!standing.challengeable"
          (click)="challenge()"
        >
          <bs-icon [of]="swords" />{{ t('challenge') }}
        </button>
      }
    </div>
    @if (relation().task.problem(); as problem) {
      <p class="note problem" role="alert">{{ problem }}</p>
    } @else if (!standing.challengeable && !standing.blocking && !player().guest) {
      <p class="note quiet">{{ t('takesNoChallenges') }}</p>
    }
  `,
  styleUrl: './between-us.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BetweenUs {
  readonly player = input.required<Player>();
  readonly relation = input.required<RelationTo>();

  private readonly challenging = inject(Challenging);
  protected readonly account = inject(Account);
  protected readonly t = peopleText;
  protected readonly swords = Swords;
  private readonly ownId = computed(() => this.account.player()?.id);
  protected readonly versus = fetched(
    () => {
      const id = this.ownId();
      return id === undefined ? undefined : { id, otherId: this.player().id };
    },
    (params) => this.account.http.call('GET players/:id/versus/:otherId', { params }),
  );

  protected caption(tally: HeadToHead): string {
    return this.t(`versus.${standingIn(tally)}`);
  }

  protected async challenge(): Promise<void> {
    const sent = await this.challenging.challenge(this.player());
    this.relation().task.problem.set(sent.ok ? '' : sent.message);
  }
}
