import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Profile } from '@battleship/contracts';
import { day, Face, FocusOnArrival, Icon } from '@battleship/ui';
import { Ellipsis, Flag, Pencil, Settings } from '@battleship/ui/icons';
import { playersText } from '@battleship/words/players';
import { Menu } from '../controls/menu';
import { Dialogs } from '../dialogs/dialogs';
import { widestWord } from './name-width';
import { RecentForm } from './recent-form';
import { ReportDialog } from './report-dialog';

/** The head of a profile: who this is, how they stand, and how they have done of late. */
@Component({
  selector: 'bs-player-identity',
  imports: [Face, FocusOnArrival, Icon, Menu, RecentForm, RouterLink],
  template: `
    @let player = of().player;
    <div class="name">
      <h1 tabindex="-1" bsFocusOnArrival [style.--ems]="widestWord(player.name)">
        <bdi>{{ player.name }}</bdi>
      </h1>
      <p class="quiet">{{ t('joined', { day: day(of().joinedAt) }) }}</p>
    </div>
    @if (isOwn()) {
      <a
        class="flag"
        routerLink="/account"
        [attr.aria-label]="t('changeFlag')"
        [title]="t('changeFlag')"
      >
        <bs-face [of]="{ player }" /><span class="pencil"><bs-icon [of]="icons.Pencil" /></span>
      </a>
    } @else {
      <bs-face class="flag" [of]="{ player }" />
    }
    <p class="standing">
      @if (of().rating === null) {
        <span class="tag">{{ t('guest') }}</span>
      } @else {
        <strong class="figures" data-testid="rating">{{ of().rating }}</strong>
        <small class="quiet">{{ t(of().provisional ? 'provisional' : 'rating') }}</small>
      }
    </p>
    <div class="actions">
      @if (isOwn()) {
        <a
          class="button plain"
          routerLink="/account"
          [attr.aria-label]="t('account')"
          [title]="t('account')"
        >
          <bs-icon [of]="icons.Settings" />
        </a>
      } @else {
        <bs-menu [label]="t('more')">
          <bs-icon bsMenuButton [of]="icons.Ellipsis" />
          <button type="button" class="button plain" (click)="report()">
            <bs-icon [of]="icons.Flag" />{{ t('report') }}
          </button>
        </bs-menu>
      }
    </div>
    <bs-recent-form [of]="of().form" />
  `,
  styleUrl: './player-identity.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerIdentity {
  readonly of = input.required<Profile>();
  readonly isOwn = input.required<boolean>();

  private readonly dialogs = inject(Dialogs);
  protected readonly t = playersText;
  protected readonly icons = { Ellipsis, Flag, Pencil, Settings };
  protected readonly day = day;
  protected readonly widestWord = widestWord;

  protected report(): void {
    void this.dialogs.open(ReportDialog, { player: this.of().player });
  }
}
