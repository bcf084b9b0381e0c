import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { hasWeapons, type Match, type Seat, type Square } from '@battleship/engine';
import { boardText } from '@battleship/words';
import { Face } from '../face/face';
import { OceanChart, type OceanAim } from '../ocean/ocean-chart';
import { WeaponTally } from '../weapons/weapon-tally';
import { Board } from './board';
import { faceOf, isFogged, type Faces } from './viewpoint';

/** Chances laid over one sector, with the crosshair on its likeliest square, or a weapon's best aim outlined. */
export interface Overlay extends OceanAim {
  readonly heat: readonly number[];
}

const NOTHING: readonly never[] = [];

/** One position of a replay: two boards, a hunt's one, or a party's ocean. */
@Component({
  selector: 'bs-position-view',
  imports: [Board, Face, OceanChart, WeaponTally],
  template: `
    @if (match().policy.drawing === 'ocean') {
      <bs-ocean
        [match]="relettered()"
        [names]="names()"
        [faces]="faces()"
        [own]="own()"
        [latest]="latest()"
        [aim]="overlay()"
        [heat]="overlay()?.heat ?? nothing"
      />
    } @else {
      @for (captain of captains(); track captain.seat) {
        @let isUnder = overlay()?.target === captain.seat;
        <section>
          <h2>
            @if (!captain.isQuarry && faceOf(captain, faces()); as face) {
              <bs-face [of]="face" />
            }
            <bdi>{{ captain.isQuarry ? t('huntedFleet') : names()[captain.seat] }}</bdi><small
              class="quiet figures"
              >{{ t('afloat', { count: captain.sector.shipsAfloat }) }}</small
            >
          </h2>
          <bs-board
            [attr.data-testid]="'seat-' + captain.seat + '-board'"
            [label]="
              captain.isQuarry
                ? t('huntedFleet')
                : t('watersOf', { name: names()[captain.seat] ?? '' })
            "
            [sector]="captain.sector"
            [fogged]="isFogged(captain, own())"
            [marksLatest]="captain.seat === latest()"
            [chart]="match().chartOf(captain.seat)"
            [aim]="isUnder ? best() : nothing"
            [preview]="isUnder ? bestUse() : null"
            [heat]="isUnder ? (overlay()?.heat ?? nothing) : nothing"
          />
          @if (isArmed()) {
            <bs-weapon-tally
              [attr.data-testid]="'seat-' + captain.seat + '-weapons'"
              [weapons]="match().weaponsOf(captain.seat)"
            />
          }
        </section>
      }
    }
  `,
  styles: `
    :host {
      display: flex;
      flex-wrap: wrap;
      align-content: center;
      align-items: center;
      justify-content: center;
      gap: 0 16px;
      container-type: size;
      --captions: 28px;
    }
    :host(.armed) {
      --captions: 46px;
    }
    bs-weapon-tally {
      justify-content: end;
      height: 18px;
      font-size: min(13px, var(--side) / 12);
    }
    bs-ocean {
      width: 100%;
      height: 100%;
    }
    section {
      /* Side by side or one above the other, whichever makes them larger. */
      --side: max(
        min(50cqw - 8.5px, 100cqh - var(--captions)),
        min(100cqw, 50cqh - var(--captions))
      );
      display: grid;
      grid-template: 28px var(--side) / var(--side);
    }
    section:only-child {
      --side: min(100cqw, 100cqh - 28px);
    }
    h2 {
      display: flex;
      align-items: center;
      gap: 8px;
      padding-left: 20px;
      font-size: 1rem;
      white-space: nowrap;
      container-type: inline-size;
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
    @container (max-width: 160px) {
      small {
        display: none;
      }
    }
  `,
  host: { '[class.armed]': 'isArmed()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PositionView {
  readonly match = input.required<Match>();
  readonly names = input.required<Readonly<Record<Seat, string>>>();
  readonly faces = input<Faces>({});
  /** The viewer's seat, if they played. As in battle, their sea is clear and comes second. */
  readonly own = input<Seat | null>(null);
  /** The sector in which the last shot landed. */
  readonly latest = input.required<Seat | null>();
  readonly overlay = input.required<Overlay | null>();

  protected readonly t = boardText;
  protected readonly nothing = NOTHING;
  protected readonly faceOf = faceOf;
  protected readonly isFogged = isFogged;
  /** Whoever looks back at a party is not in its room, and reads their own letters. */
  protected readonly relettered = computed(() => this.match().inOwnLettering());
  protected readonly isArmed = computed(() => hasWeapons(this.match().rules));
  protected readonly captains = computed(() =>
    this.match()
      .captains.filter(({ isQuarry }) => isQuarry || !this.match().hunt)
      .toSorted((a, b) => Number(a.seat === this.own()) - Number(b.seat === this.own())),
  );
  protected readonly bestUse = computed(() => {
    const overlay = this.overlay();
    return overlay?.weapon ? { ...overlay, weapon: overlay.weapon } : null;
  });
  protected readonly best = computed<readonly Square[]>(() =>
    this.bestUse() ? NOTHING : [this.overlay()?.square ?? []].flat(),
  );
}
