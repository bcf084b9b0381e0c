import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { Profile } from '@battleship/contracts';
import { day, Face, FocusOnArrival, Icon, RichTag, RichText } from '@battleship/ui';
import { Ban, Ellipsis, Flag, Pencil, Settings } from '@battleship/ui/icons';
import { captainNameText, peopleText, playerName, playersText } from '@battleship/words';
import { Account } from '../account/account';
import { PlayerName } from '../captains/player-name';
import { Menu } from '../controls/menu';
import { Dialogs } from '../dialogs/dialogs';
import { BetweenUs } from '../people/between-us';
import { RelationTo } from '../people/relation-to';
import { widestWord } from './name-width';
import { RecentForm } from './recent-form';
import { ReportDialog } from './report-dialog';

/** The head of a profile: who this is, how they stand, and how they have done of late. */
@Component({
  selector: 'bs-player-identity',
  imports: [
    BetweenUs,
    Face,
    FocusOnArrival,
    Icon,
    Menu,
    PlayerName,
    RecentForm,
    RichTag,
    RichText,
    RouterLink,
  ],
  template: `
    @let player = of().player;
    <div class="name">
      <h1 tabindex="-1" bsFocusOnArrival [style.--ems]="widestWord(playerName(player.name))">
        <bdi>{{ playerName(player.name) }}</bdi>
      </h1>
      @if (player.bot) {
        <p class="owner">
          <span class="tag">{{ tags('bot') }}</span>
          @if (of().owner; as owner) {
            <span data-testid="owner" [bsRich]="people.rich('runBy')">
              <bs-player-name *bsTag="'owner'" [player]="owner" [linked]="true" />
            </span>
          }
        </p>
      }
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
          <button type="button" class="button plain" (click)="relation.toggleBlock()">
            <bs-icon [of]="icons.Ban" />{{
              people(relation.value().blocking ? 'unblock' : 'block')
            }}
          </button>
          <button type="button" class="button plain" (click)="report()">
            <bs-icon [of]="icons.Flag" />{{ t('report') }}
          </button>
        </bs-menu>
      }
    </div>
    <bs-recent-form [of]="of().form" />
    @if (!isOwn() && account.player() !== undefined) {
      <bs-between-us [player]="player" [relation]="relation" />
    }
  `,
  styleUrl: './player-identity.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayerIdentity {
  readonly of = input.required<Profile>();
  readonly isOwn = input.required<boolean>();

  private readonly dialogs = inject(Dialogs);
  protected readonly account = inject(Account);
  protected readonly relation = new RelationTo(() => (this.isOwn() ? null : this.of().player));
  protected readonly t = playersText;
  protected readonly playerName = playerName;
  protected readonly people = peopleText;
  protected readonly tags = captainNameText;
  protected readonly icons = { Ban, Ellipsis, Flag, Pencil, Settings };
  protected readonly day = day;
  protected readonly widestWord = widestWord;

  protected report(): void {
    void this.dialogs.open(ReportDialog, { player: this.of().player });
  }
}
