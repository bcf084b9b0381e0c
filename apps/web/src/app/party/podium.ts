import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { PodiumScene } from '../result/podium-scene';
import { Party } from './party';
import { SeatFace } from './seat-face';

const STEPS = 3;

/** The first three of a round on their steps. */
@Component({
  selector: 'bs-podium',
  imports: [PodiumScene, SeatFace],
  template: `
    <bs-podium-scene [steps]="steps()" [face]="face" />
    <ng-template #face let-member><bs-seat-face [seat]="member.captain.seat" /></ng-template>
  `,
  styles: `
    :host {
      display: grid;
    }
    bs-seat-face {
      --buoy: 0.32;
      margin-left: calc(var(--face) * 0.18);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Podium {
  private readonly party = inject(Party);
  protected readonly steps = computed(() =>
    this.party
      .captains()
      .slice(0, STEPS)
      .map((member, index) => ({ place: index + 1, holders: [member] })),
  );
}
