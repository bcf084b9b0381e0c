import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { PlayerRecord, Role } from '@battleship/contracts';
import { adminPlayersText } from '@battleship/words/admin/players';

export const roleName = (role: Role | 'guest'): string => adminPlayersText(`role.${role}`);

@Component({
  selector: 'bs-player-tags',
  template: `
    @if (of().role !== 'player') {
      <span class="tag accent">{{ roleName(of().role) }}</span>
    }
    @if (of().guest) {
      <span class="tag">{{ roleName('guest') }}</span>
    }
    @if (of().bot) {
      <span class="tag">{{ t('tag.bot') }}</span>
    }
    @if (of().erased) {
      <span class="tag">{{ t('tag.erased') }}</span>
    }
    @if (of().hidden) {
      <span class="tag">{{ t('tag.hidden') }}</span>
    }
    @if (of().ban) {
      <span class="tag danger">{{ t('tag.banned') }}</span>
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerTags {
  readonly of = input.required<PlayerRecord>();

  protected readonly roleName = roleName;

  protected readonly t = adminPlayersText;
}
