import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { Icon } from '@battleship/ui';
import { UserCheck, UserPlus } from '@battleship/ui/icons';
import { peopleText } from '@battleship/words';
import type { RelationTo } from './relation-to';

/** It keeps one width for both of its labels, so that pressing it moves nothing. */
@Component({
  selector: 'bs-follow-button',
  imports: [Icon],
  template: `
    @let isFollowing = of().value().following;
    <button
      type="button"
      class="button"
      [class.is-on]="isFollowing"
      [class.icon-only]="iconOnly()"
      [attr.title]="iconOnly() ? t(isFollowing ? 'following' : 'follow') : null"
      [attr.aria-busy]="of().task.busy()"
      (click)="of().toggleFollow()"
    >
      <span [class.unused]="isFollowing"
        ><bs-icon [of]="icons.UserPlus" /><span [class.visually-hidden]="iconOnly()">{{
          t('follow')
        }}</span></span
      >
      <span [class.unused]="!isFollowing"
        ><bs-icon [of]="icons.UserCheck" /><span [class.visually-hidden]="iconOnly()">{{
          t('following')
        }}</span></span
      >
    </button>
  `,
  styles: `
    :host {
      display: inline-grid;
    }
    button {
      display: grid;
      padding: 0 0.6em;
    }
    .icon-only {
      position: relative;
      padding: 0;
    }
    button > span {
      display: flex;
      grid-area: 1 / 1;
      align-items: center;
      justify-content: center;
      gap: 0.4em;
    }
    .unused {
      visibility: hidden;
    }
    .is-on bs-icon {
      color: var(--good);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class FollowButton {
  readonly of = input.required<RelationTo>();
  readonly iconOnly = input(false);
  protected readonly t = peopleText;
  protected readonly icons = { UserCheck, UserPlus };
}
