import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import type { Weapon } from '@battleship/engine';
import { Icon, OceanChart, SideBadge, weaponIcon } from '@battleship/ui';
import { partyText } from '@battleship/words';
import { MatchSession } from '../match/match-session';
import { TurnClock } from '../match/turn-clock';
import { CaptainList } from './captain-list';
import { Party, type ListedCaptain } from './party';
import { SeatFace } from './seat-face';

/** A round in play as the room sees it: the ocean, with the captains and the latest shots along one edge. */
@Component({
  selector: 'bs-party-view',
  imports: [CaptainList, Icon, OceanChart, SeatFace, SideBadge, TurnClock],
  template: `
    @let match = party.match();
    <div class="now">
      @if (match.turn && !match.isPaused) {
        <div class="faces">
          @if (match.hasSides) {
            <bs-side-badge [side]="match.captain(match.turn.seat).side" />
          }
          <bs-seat-face [seat]="match.turn.seat" />
        </div>
      }
      <div class="words">
        <h2 data-testid="headline">{{ party.situation().headline }}</h2>
        @if (weapon(); as weapon) {
          <p class="aiming"><bs-icon [of]="weaponIcon(weapon)" />{{ aimingText(weapon) }}</p>
        } @else {
          <p class="quiet">{{ party.situation().detail }}</p>
        }
        <ng-content />
      </div>
      <!-- Offline, there is no knowing whose time is running. -->
      @if (!party.isWaking() && session.link() !== 'reconnecting') {
        <bs-turn-clock />
      }
    </div>
    @if (hasOcean()) {
      <bs-ocean
        data-testid="ocean"
        [class.tall]="match.captains.length > 3"
        [match]="match"
        [names]="party.names()"
        [faces]="party.faces()"
        [own]="party.ownSeat()"
        [aim]="party.aim()"
        [latest]="party.lastTarget()"
      />
    }
    <bs-captain-list [removable]="removable()" (remove)="remove.emit($event)" />
    <ol
      class="lines"
      [attr.tabindex]="party.lines().length > 0 ? 0 : null"
      [attr.aria-label]="t('latestShots')"
      data-testid="lines"
    >
      @for (line of party.lines(); track line.version) {
        <li [class.struck]="line.struck">{{ line.text }}</li>
      }
    </ol>
  `,
  styleUrl: './party-view.css',
  host: {
    '[class.strip]': 'hasOcean() && party.match().captains.length === 3',
    '[class.sided]': 'party.match().hasSides',
    '[class.gathering]': '!hasOcean()',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PartyView {
  readonly removable = input<(member: ListedCaptain) => boolean>(() => false);
  readonly remove = output<ListedCaptain>();

  protected readonly t = partyText;
  protected readonly session = inject(MatchSession);
  protected readonly party = inject(Party);
  protected readonly weaponIcon = weaponIcon;
  protected readonly aimingText = (weapon: Weapon): string => partyText(`aiming.${weapon}`);
  protected readonly weapon = computed(() =>
    this.party.match().isPaused ? undefined : this.party.aim()?.weapon,
  );
  protected readonly hasOcean = computed(
    () => this.party.match().captains.length > 1 && this.party.match().phase !== 'lobby',
  );
}
