import { ChangeDetectionStrategy, Component, computed, inject } from '@angular/core';
import { SideBadge } from '@battleship/ui';
import { PodiumScene } from '../result/podium-scene';
import { Party } from './party';
import { SeatFace } from './seat-face';

const STEPS = 3;
/** More faces than this are drawn smaller, to stand on one step. */
const ABREAST = 3;

/** The first three of a round on their steps, or its sides, each with all its captains. */
@Component({
  selector: 'bs-podium',
  imports: [PodiumScene, SeatFace, SideBadge],
  template: `
    @if (party.match().hasSides) {
      <bs-podium-scene class="of-sides" [steps]="sideSteps()" [face]="crew" />
    } @else {
      <bs-podium-scene [steps]="steps()" [face]="face" />
    }
    <ng-template #face let-member>
      <bs-seat-face class="alone" [seat]="member.captain.seat" />
    </ng-template>
    <ng-template #crew let-listed>
      <span class="crew" [class.many]="listed.members.length > abreast">
        <bs-side-badge [side]="listed.side" />
        <span class="members">
          @for (member of listed.members; track member.captain.seat) {
            <bs-seat-face [seat]="member.captain.seat" />
          }
        </span>
      </span>
    </ng-template>
  `,
  styles: `
    :host {
      display: grid;
    }
    .alone {
      --buoy: 0.32;
      margin-left: calc(var(--face) * 0.18);
    }
    .crew {
      --badge: calc(var(--whole-face) * 0.72);
      display: grid;
      justify-items: center;
    }
    .members {
      --face: 2.2em;
      --buoy: 0.42;
      display: flex;
      gap: 0.15em;
    }
    .many .members {
      --face: 1.7em;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Podium {
  protected readonly party = inject(Party);
  protected readonly abreast = ABREAST;
  protected readonly steps = computed(() =>
    this.party
      .captains()
      .slice(0, STEPS)
      .map((member, index) => ({ place: index + 1, holders: [member] })),
  );
  protected readonly sideSteps = computed(() =>
    this.party.sides().map((listed, index) => ({ place: index + 1, holders: [listed] })),
  );
}
