import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { TournamentOverview } from '@battleship/contracts';
import { isCustom } from '@battleship/engine';
import type { Invitation } from '@battleship/match-client';
import { givenSiteName, Icon, RichText, rulesName, type FormTask } from '@battleship/ui';
import { Eye, EyeOff, ListOrdered, Maximize } from '@battleship/ui/icons';
import { bigScreenText, sharedScreenText } from '@battleship/words';
import { FullScreen } from '../../controls/full-screen';
import { Settings } from '../../settings/settings';
import { countdownOf, TournamentTime } from '../displays/time-left';
import { formatLine } from '../facts';
import { roundName } from '../stage';

/** The tournament's name, how far it has come, its code while latecomers may join, and the screen's buttons. */
@Component({
  selector: 'bs-screen-header',
  imports: [Icon, RichText, RouterLink, TournamentTime],
  template: `
    @let known = of();
    @let hidden = settings.current().hideRoomCode;
    <div class="title">
      @if (givenSiteName(); as name) {
        <p class="site">
          <bdi>{{ name }}</bdi>
        </p>
      }
      <h1 [style.--letters]="known.name.length">
        <bdi>{{ known.name }}</bdi>
      </h1>
      <p class="quiet">{{ about() }}</p>
    </div>
    @if (known.liveCount > 0 && invitation(); as way) {
      <p class="fact">
        <span class="quiet" [bsRich]="t.rich('joinAt', { place: way.place })"></span>
        <strong class="code" translate="no" data-testid="tournament-code">{{ way.code }}</strong>
      </p>
    }
    @if (hasClock()) {
      <bs-tournament-time [of]="known" [now]="now()" />
    } @else if (stage()) {
      <p class="stage" data-testid="round">{{ stage() }}</p>
    }
    <div class="buttons">
      <a
        class="button plain"
        [routerLink]="['/tournaments', known.id]"
        [attr.aria-label]="t('toPage')"
        [title]="t('toPage')"
        ><bs-icon [of]="icons.ListOrdered"
      /></a>
      @if (known.code && known.canJoin) {
        @let label = partyText(hidden ? 'showCode' : 'hideCode');
        <button
          type="button"
          class="button plain"
          [attr.aria-label]="label"
          [title]="label"
          (click)="settings.change({ hideRoomCode: !hidden })"
        >
          <bs-icon [of]="hidden ? icons.Eye : icons.EyeOff" />
        </button>
      }
      @if (fullScreen.isOffered) {
        <button
          type="button"
          class="button plain"
          [attr.aria-label]="partyText('fullScreen')"
          [title]="partyText('fullScreen')"
          [attr.aria-pressed]="fullScreen.isOn()"
          (click)="fullScreen.toggle()"
        >
          <bs-icon [of]="icons.Maximize" />
        </button>
      }
    </div>
  `,
  styleUrl: './screen-header.css',
  host: { role: 'banner' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ScreenHeader {
  readonly of = input.required<TournamentOverview>();
  readonly now = input.required<() => number>();
  readonly invitation = input.required<Invitation | null>();
  /** Where the screen tells of what has gone wrong. */
  readonly task = input.required<FormTask>();

  protected readonly t = bigScreenText;
  protected readonly givenSiteName = givenSiteName;
  protected readonly partyText = sharedScreenText;
  protected readonly icons = { Eye, EyeOff, ListOrdered, Maximize };
  protected readonly settings = inject(Settings);
  protected readonly fullScreen = new FullScreen(() =>
    this.task().problem.set(sharedScreenText('noFullScreen')),
  );

  protected readonly about = computed(() => {
    const { preset, rules, rated } = this.of();
    const game = rulesName({ preset, custom: isCustom(preset, rules), size: rules.size, rated });
    return bigScreenText('about', { format: formatLine(this.of()), rules: game });
  });
  /** A break is counted down beside the standings, where it can be larger. */
  protected readonly hasClock = computed(() => (countdownOf(this.of())?.to ?? 'round') !== 'round');
  protected readonly stage = computed(() => {
    const { phase, bracket, round, rounds } = this.of();
    if (phase !== 'running' || rounds === null) return '';
    return bracket ? roundName(this.of(), round) : bigScreenText('round', { round, rounds });
  });
}
