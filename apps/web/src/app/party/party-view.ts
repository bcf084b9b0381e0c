import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import { RouterLink } from '@angular/router';
import { SeatColour, OceanChart } from '@battleship/ui';
import { partyText } from '@battleship/words/party';
import { MatchSession } from '../match/match-session';
import { TurnClock } from '../match/turn-clock';
import { SealCheck } from '../replay/seal-check';
import { CaptainList } from './captain-list';
import { Party, type ListedCaptain } from './party';

/** A party as the room sees it: the ocean, with the captains and the latest shots along one edge. */
@Component({
  selector: 'bs-party-view',
  imports: [SeatColour, CaptainList, OceanChart, RouterLink, SealCheck, TurnClock],
  template: `
    @let match = party.match();
    @let winner = match.outcome?.winner ?? null;
    <div class="now" [class.won]="winner !== null">
      @if (winner !== null) {
        <bs-seat-colour [seat]="winner" />
      }
      <div>
        <h2 data-testid="headline">{{ party.situation().headline }}</h2>
        <p class="quiet">{{ party.situation().detail }}</p>
        @if (match.outcome) {
          <bs-seal-check [events]="session.shown().events" />
          @if (match.hasFired) {
            <a [routerLink]="['/replay', session.matchId()]">{{ t('replay') }}</a>
          }
        }
      </div>
      @if (!party.isWaking()) {
        <bs-turn-clock />
      }
      <ng-content />
    </div>
    @if (match.captains.length > 1 && match.phase !== 'lobby') {
      <bs-ocean
        data-testid="ocean"
        [class.tall]="match.captains.length > 3"
        [match]="match"
        [names]="party.names()"
        [aim]="party.aim()"
        [latest]="party.lastTarget()"
      />
    }
    <bs-captain-list [removable]="removable()" (remove)="remove.emit($event)" />
    <ol class="lines" [attr.aria-label]="t('latestShots')" data-testid="lines">
      @for (line of party.lines(); track line.version) {
        <li [class.struck]="line.struck">{{ line.text }}</li>
      }
    </ol>
  `,
  styleUrl: './party-view.css',
  host: {
    '[class.strip]': 'party.match().captains.length === 3',
    '[class.over]': 'party.match().outcome',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PartyView {
  readonly removable = input<(member: ListedCaptain) => boolean>(() => false);
  readonly remove = output<ListedCaptain>();

  protected readonly t = partyText;
  protected readonly session = inject(MatchSession);
  protected readonly party = inject(Party);
}
