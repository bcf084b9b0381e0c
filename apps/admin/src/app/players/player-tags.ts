import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { PlayerRecord } from '@battleship/contracts';

@Component({
  selector: 'bs-player-tags',
  template: `
    @if (of().role !== 'player') {
      <span class="tag accent">{{ of().role }}</span>
    }
    @if (of().guest) {
      <span class="tag">guest</span>
    }
    @if (of().erased) {
      <span class="tag">erased</span>
    }
    @if (of().hidden) {
      <span class="tag">hidden</span>
    }
    @if (of().ban) {
      <span class="tag danger">banned</span>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerTags {
  readonly of = input.required<PlayerRecord>();
}
