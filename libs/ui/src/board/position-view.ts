import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { Match, Seat, Square } from '@battleship/engine';
import { boardText } from '@battleship/words/board';
import { SeatColour } from '../ocean/seat-colour';
import { OceanChart, type OceanAim } from '../ocean/ocean-chart';
import { Board } from './board';

/** Chances laid over one sector, with the crosshair on its likeliest square. */
export interface Overlay extends OceanAim {
  readonly heat: readonly number[];
}

const NOTHING: readonly never[] = [];

/** One position of a replay: two boards, or a party's ocean. */
@Component({
  selector: 'bs-position-view',
  imports: [Board, SeatColour, OceanChart],
  template: `
    @if (match().policy.drawing === 'ocean') {
      <bs-ocean
        [match]="match()"
        [names]="names()"
        [latest]="latest()"
        [aim]="overlay()"
        [heat]="overlay()?.heat ?? nothing"
      />
    } @else {
      @for (captain of match().captains; track captain.seat) {
        @let isUnder = overlay()?.target === captain.seat;
        <section>
          <h2>
            <bs-seat-colour [seat]="captain.seat" /><bdi>{{ names()[captain.seat] }}</bdi
            ><small class="quiet figures">{{
              t('afloat', { count: captain.sector.shipsAfloat })
            }}</small>
          </h2>
          <bs-board
            [attr.data-testid]="'seat-' + captain.seat + '-board'"
            [label]="t('watersOf', { name: names()[captain.seat] ?? '' })"
            [sector]="captain.sector"
            [marksLatest]="captain.seat === latest()"
            [chart]="match().chartOf(captain.seat)"
            [aim]="isUnder ? best() : nothing"
            [heat]="isUnder ? (overlay()?.heat ?? nothing) : nothing"
          />
        </section>
      }
    }
  `,
  styles: `
    :host {
      display: flex;
      align-items: center;
      justify-content: center;
      gap: 0 16px;
      container-type: size;
    }
    bs-ocean {
      width: 100%;
      height: 100%;
    }
    section {
      --side: min(50cqw - 8px, 100cqh - 28px);
      display: grid;
      grid-template: 28px var(--side) / var(--side);
    }
    h2 {
      display: flex;
      align-items: center;
      gap: 8px;
      padding-left: 20px;
      font-size: 1rem;
      white-space: nowrap;
    }
    bdi {
      flex: 1;
      overflow: hidden;
      text-align: left;
      text-overflow: ellipsis;
    }
    small {
      font: 0.8rem var(--font-text);
    }
    @media (orientation: portrait) {
      :host {
        flex-direction: column;
      }
      section {
        --side: min(100cqw, 50cqh - 28px);
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PositionView {
  readonly match = input.required<Match>();
  readonly names = input.required<Readonly<Record<Seat, string>>>();
  /** The sector in which the last shot landed. */
  readonly latest = input.required<Seat | null>();
  readonly overlay = input.required<Overlay | null>();

  protected readonly t = boardText;
  protected readonly nothing = NOTHING;
  protected readonly best = computed<readonly Square[]>(() =>
    [this.overlay()?.square ?? []].flat(),
  );
}
