import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { NamedCaptain } from '@battleship/contracts';
import { captainNameText } from '@battleship/words';

/** A captain's rating, or what keeps them from having one. */
@Component({
  selector: 'bs-captain-tag',
  template: `
    @let player = of().player;
    @if (of().ai) {
      <span class="tag">{{ t('ai') }}</span>
    } @else if (of().bot) {
      <span class="tag">{{ t('bot') }}</span>
    } @else if (player?.guest) {
      <span class="tag">{{ t('guest') }}</span>
    }
    @if (shownRating(); as rating) {
      <small
        class="quiet figures"
        [title]="player?.provisional ? t('provisionalRating') : t('rating')"
        >{{ rating }}{{ player?.provisional ? '?' : '' }}</small
      >
    }
  `,
  styles: ':host { display: contents; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CaptainTag {
  readonly of = input.required<Omit<NamedCaptain, 'seat'>>();
  protected readonly t = captainNameText;
  /** A token that plays for a person does not play for that person's rating. */
  protected readonly shownRating = computed(() => {
    const { bot, player } = this.of();
    return bot && !player?.bot ? null : player?.rating;
  });
}
