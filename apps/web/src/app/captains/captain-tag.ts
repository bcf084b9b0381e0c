import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { NamedCaptain } from '@battleship/contracts';
import { captainNameText } from '@battleship/words/captain-name';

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
    } @else if (player?.rating; as rating) {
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
}
