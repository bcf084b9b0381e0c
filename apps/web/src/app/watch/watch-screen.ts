import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import { timeline, type Captain, type MatchLog } from '@battleship/engine';
import { Board, FleetRoster, nameOf, shotInWords } from '@battleship/ui';
import { MatchSession } from '../match/match-session';
import { TurnClock } from '../match/turn-clock';
import { CaptainName } from '../players/captain-name';
import { SealCheck } from '../replay/seal-check';

/** A duel as an onlooker sees it. */
@Component({
  selector: 'bs-watch-screen',
  imports: [Board, CaptainName, FleetRoster, RouterLink, SealCheck, TurnClock],
  template: `
    @let match = log().match;
    <div class="status panel">
      <div role="status">
        <h2 data-testid="headline">{{ headline() }}</h2>
        <p class="quiet">{{ detail() }}</p>
        @if (match.outcome) {
          <bs-seal-check [events]="log().events" />
        }
      </div>
      <bs-turn-clock />
      @if (match.outcome && match.hasFired) {
        <a class="button primary" [routerLink]="['/replay', session.matchId()]">Review</a>
      }
    </div>
    @for (captain of match.captains; track captain.seat) {
      <section>
        <div class="heading">
          <bs-captain-name [of]="session.named(captain)" [linked]="true" />
          <span class="quiet figures">{{ stateOf(captain) }}</span>
        </div>
        <bs-board
          [attr.data-testid]="'seat-' + captain.seat + '-board'"
          [label]="'Waters of ' + name(captain)"
          [sector]="captain.sector"
          [chart]="match.chartOf(captain.seat)"
        />
        <bs-fleet-roster [label]="'Ships of ' + name(captain)" [ships]="captain.sector.ships" />
      </section>
    }
  `,
  styleUrl: './watch-screen.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WatchScreen {
  readonly log = input.required<MatchLog>();

  protected readonly session = inject(MatchSession);

  protected readonly headline = computed(() => {
    const { match } = this.log();
    const winner = match.outcome?.winner ?? null;
    if (match.outcome)
      return winner === null
        ? match.outcome.wasAborted
          ? 'Aborted'
          : 'No contest'
        : `${this.name(match.captain(winner))} wins`;
    if (match.turn) return `${this.name(match.captain(match.turn.seat))} to fire`;
    return match.phase === 'placement' ? 'Fleets are being placed' : 'Shots are landing';
  });

  protected readonly detail = computed(() => {
    const { match, events } = this.log();
    if (match.outcome?.wasClosed) return 'An admin ended it.';
    if (match.isVoid) return 'An admin voided the result.';
    if (match.outcome?.wasAborted) return 'It ended before each had fired, so it counts nowhere.';
    const quitter = match.captains.find(({ resignation }) => resignation !== null);
    if (quitter)
      return `${this.name(quitter)} ${quitter.resignation === 'resigned' ? 'resigned' : 'ran out of time'}.`;
    const shot = timeline(events).findLast((event) => event.type === 'ShotFired');
    if (!shot && match.outcome) return 'A captain left before the battle.';
    if (!shot) return 'You are watching. Ships stay hidden until they sink.';
    return `${shotInWords(match, shot, (seat) => this.name(match.captain(seat)))}.`;
  });

  protected name(captain: Captain): string {
    return nameOf(this.session.named(captain));
  }

  protected stateOf({ seat, sector, isPerson, isReady }: Captain): string {
    const { phase } = this.log().match;
    const isAway = phase !== 'finished' && isPerson && !this.session.connected().includes(seat);
    const placing = isReady ? 'Ready' : 'Placing ships';
    const afloat = `${sector.shipsAfloat} of ${sector.ships.length} afloat`;
    return `${isAway ? 'Away · ' : ''}${phase === 'placement' ? placing : afloat}`;
  }
}
