import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import {
  hasWeapons,
  isAct,
  shotsOfUse,
  timeline,
  weaponUseAt,
  type Captain,
  type MatchLog,
  type Seat,
} from '@battleship/engine';
import { shotInASentence, useInASentence } from '@battleship/match-client';
import { Board, Face, FleetRoster, isFogged, nameOf, WeaponTally } from '@battleship/ui';
import { onlookerScreenText, tournamentMatchText } from '@battleship/words';
import { MatchSession } from '../match/match-session';
import { TurnClock } from '../match/turn-clock';
import { CaptainName } from '../captains/captain-name';
import { SealCheck } from '../replay/seal-check';

/** A duel as an onlooker sees it. */
@Component({
  selector: 'bs-watch-screen',
  imports: [Board, CaptainName, Face, FleetRoster, RouterLink, SealCheck, TurnClock, WeaponTally],
  template: `
    @let match = log().match;
    <div class="status panel">
      <div class="news" role="status">
        <div class="lead">
          @if (foremost(); as captain) {
            <bs-face [of]="session.named(captain)" />
          }
          <h2 data-testid="headline">{{ headline() }}</h2>
        </div>
        <p class="quiet">{{ detail() }}</p>
        @if (match.outcome) {
          <bs-seal-check [events]="log().events" />
        }
      </div>
      <div class="aside">
        @if (series(); as series) {
          <p class="series" data-testid="series-score">
            <small class="quiet">{{ series.title }}</small>
            <strong class="figures" role="img" [attr.aria-label]="series.spoken">{{
              series.score
            }}</strong>
          </p>
        }
        <bs-turn-clock />
        @if (match.outcome && match.hasFired) {
          <a class="button primary" [routerLink]="['/replay', session.matchId()]">{{
            t('review')
          }}</a>
        }
      </div>
    </div>
    @for (captain of match.captains; track captain.seat) {
      <section>
        <bs-captain-name [of]="session.named(captain)" [linked]="true" />
        <bs-board
          [attr.data-testid]="'seat-' + captain.seat + '-board'"
          [label]="t('board', { name: name(captain) })"
          [sector]="captain.sector"
          [fogged]="isFogged(captain, null)"
          [chart]="match.chartOf(captain.seat)"
        />
        <div class="fleet">
          <bs-fleet-roster
            [label]="t('ships', { name: name(captain) })"
            [ships]="captain.sector.ships"
          />
          @if (match.phase !== 'placement' && hasWeapons(match.rules)) {
            <bs-weapon-tally [weapons]="match.weaponsOf(captain.seat)" />
          }
          <span class="quiet figures" [class.away]="isAway(captain)">{{ stateOf(captain) }}</span>
        </div>
      </section>
    }
  `,
  styleUrl: './watch-screen.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class WatchScreen {
  readonly log = input.required<MatchLog>();

  protected readonly t = onlookerScreenText;
  protected readonly session = inject(MatchSession);
  protected readonly isFogged = isFogged;
  protected readonly hasWeapons = hasWeapons;

  /** The captain whom the headline names. */
  protected readonly foremost = computed(() => {
    const { match } = this.log();
    const seat = match.outcome ? match.outcome.winner : (match.turn?.seat ?? null);
    return seat === null ? null : match.captain(seat);
  });

  /** In the order of the boards. */
  protected readonly series = computed(() => {
    const { captains, previousId } = this.log().match;
    const [series, [one, other]] = [this.session.series(), captains];
    if (!series || !one || !other || (previousId === null && !series.bestOf)) return null;
    const { bestOf } = series;
    const wins = { first: series.winsOf(one.seat), second: series.winsOf(other.seat) };
    return {
      title: bestOf ? this.t('series.bestOf', { bestOf }) : this.t('series'),
      score: this.t('score', wins),
      spoken: this.t('score.spoken', {
        ...wins,
        firstName: this.name(one),
        secondName: this.name(other),
      }),
    };
  });

  protected readonly headline = computed(() => {
    const { match } = this.log();
    const winner = match.outcome?.winner ?? null;
    if (winner !== null) return this.t('wins', { name: this.name(match.captain(winner)) });
    if (match.outcome) return this.t(match.outcome.wasAborted ? 'aborted' : 'noContest');
    if (match.turn) return this.t('toFire', { name: this.name(match.captain(match.turn.seat)) });
    return this.t(match.phase === 'placement' ? 'placing' : 'landing');
  });

  protected readonly detail = computed(() => {
    const { match, events } = this.log();
    if (match.outcome?.closedFor) return tournamentMatchText(`closed.${match.outcome.closedFor}`);
    if (match.outcome?.wasAborted && match.tournament) return tournamentMatchText('forfeit');
    if (match.outcome?.wasClosed) return this.t('detail.closed');
    if (match.isVoid) return this.t('detail.voided');
    if (match.outcome?.wasAborted) return this.t('detail.aborted');
    const quitter = match.captains.find(({ resignation }) => resignation !== null);
    if (quitter) {
      const key = quitter.resignation === 'resigned' ? 'detail.resigned' : 'detail.late';
      return this.t(key, { name: this.name(quitter) });
    }
    const standing = timeline(events);
    const index = standing.findLastIndex(isAct);
    const [last, use] = [standing[index], weaponUseAt(standing, index)];
    const nameIn = (seat: Seat): string => this.name(match.captain(seat));
    if (use) return useInASentence(match, use, shotsOfUse(standing, standing.indexOf(use)), nameIn);
    if (last?.type === 'ShotFired') return shotInASentence(match, last, nameIn);
    return this.t(match.outcome ? 'detail.left' : 'detail.watching');
  });

  protected name(captain: Captain): string {
    return nameOf(this.session.named(captain));
  }

  protected isAway({ seat, isPerson }: Captain): boolean {
    const { phase, isSlow } = this.log().match;
    return phase !== 'finished' && !isSlow && isPerson && !this.session.connected().includes(seat);
  }

  protected stateOf(captain: Captain): string {
    const [{ phase }, { sector, isReady }] = [this.log().match, captain];
    const state =
      phase === 'placement'
        ? this.t(isReady ? 'state.ready' : 'state.placing')
        : this.t('state.afloat', { afloat: sector.shipsAfloat, ships: sector.ships.length });
    return this.isAway(captain) ? `${this.t('state.away')} · ${state}` : state;
  }
}
