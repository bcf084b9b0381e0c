import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { Somebody } from '@battleship/art';
import { captainNameText } from '@battleship/words';

/** The Bot label alone, to follow a name where a rating or the other labels have no place. */
@Component({
  selector: 'bs-bot-tag',
  template: `@if (of().bot) {
    <span class="tag">{{ t('bot') }}</span>
  }`,
  styles: ':host { display: contents; } .tag { margin-inline-start: 0.5em; }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class BotTag {
  readonly of = input.required<Somebody>();
  protected readonly t = captainNameText;
}
