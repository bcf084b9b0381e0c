import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  input,
} from '@angular/core';
import type { Seat } from '@battleship/engine';
import { alliesText } from '@battleship/words';
import { Dialogs } from '../../dialogs/dialogs';
import { LayoutSketch } from '../../placement/layout-sketch';
import { Party } from '../party';
import { SeatFace } from '../seat-face';
import { AlliedFleetsDialog, type AlliedFleets } from './allied-fleets-dialog';

/** The allies' fleets as they are being placed, each the size of a stamp. A tap shows them large. */
@Component({
  selector: 'bs-ally-strip',
  imports: [LayoutSketch, SeatFace],
  template: `
    <button type="button" class="button" [attr.aria-label]="t('fleets')" (click)="enlarge()">
      <span class="label">{{ t('allies') }}</span>
      @for (ally of sketches(); track ally.seat) {
        <span class="ally">
          <bs-seat-face [seat]="ally.seat" />
          <bs-layout-sketch [of]="ally.fleet" />
        </span>
      }
    </button>
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      container-type: inline-size;
    }
    .button {
      gap: 8px;
      padding: 1px 6px;
      font-size: 0.85rem;
    }
    .ally {
      --face: 20px;
      display: flex;
      align-items: center;
      gap: 2px;
    }
    bs-layout-sketch {
      --sketch: clamp(38px, 6.4dvh, 52px);
    }
    @container (max-width: 440px) {
      .button:has(.ally:nth-child(4)) .label {
        display: none;
      }
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AllyStrip {
  readonly seat = input.required<Seat>();

  private readonly party = inject(Party);
  private readonly dialogs = inject(Dialogs);
  private readonly screen = inject(DestroyRef);
  protected readonly t = alliesText;
  private readonly allies = computed(() => this.party.match().alliesOf(this.seat()));
  protected readonly sketches = computed(() => {
    const { size, contact, fleet } = this.party.match().rules;
    const lengths = fleet.map(({ length }) => length);
    return this.allies().map(({ seat, sector }) => ({
      seat,
      fleet: { size, contact, lengths, layout: [...(sector.layout ?? [])] },
    }));
  });

  protected enlarge(): void {
    const { party, allies, screen } = this;
    const data: AlliedFleets = { party, allies, screen };
    void this.dialogs.open(AlliedFleetsDialog, data, 'first-heading');
  }
}
