import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import type { Player } from '@battleship/contracts';
import { Icon } from '@battleship/ui';
import { Swords } from '@battleship/ui/first-screen';
import { peopleText, playerName } from '@battleship/words';
import { Challenging } from '../challenges/challenging';

/** For a line of a list. Where the list is narrow, it leaves the room to the name. */
@Component({
  selector: 'bs-challenge-button',
  imports: [Icon],
  template: `
    @let label = t('challengePlayer', { name: playerName(player().name) });
    <button
      type="button"
      class="button"
      [attr.aria-label]="label"
      [title]="isAllowed() ? label : t('takesNoChallenges')"
      [disabled]="!isAllowed()"
      (click)="challenge()"
    >
      <bs-icon [of]="swords" /><span>{{ t('challenge') }}</span>
    </button>
  `,
  styles: `
    button {
      padding: 0 0.7em;
    }
    @container (max-width: 24rem) {
      span {
        display: none;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChallengeButton {
  readonly player = input.required<Player>();
  readonly isAllowed = input(true);
  readonly failed = output<string>();

  private readonly challenging = inject(Challenging);
  protected readonly t = peopleText;
  protected readonly playerName = playerName;
  protected readonly swords = Swords;

  protected async challenge(): Promise<void> {
    const sent = await this.challenging.challenge(this.player());
    if (!sent.ok) this.failed.emit(sent.message);
  }
}
