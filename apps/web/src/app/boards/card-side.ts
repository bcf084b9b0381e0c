import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { MatchPosition, NamedCaptain } from '@battleship/contracts';
import { Face, Icon, nameOf } from '@battleship/ui';
import { Crosshair, Crown } from '@battleship/ui/icons';
import { CaptainTag } from '../captains/captain-tag';
import { SmallBoard } from './small-board';

/** One half of a match's card: a captain, their sector, and a token for each of their ships. */
@Component({
  selector: 'bs-card-side',
  imports: [CaptainTag, Face, Icon, SmallBoard],
  template: `
    <div class="who">
      <bs-face [of]="captain()" />
      <bdi>{{ name() }}</bdi>
      <span class="standing">
        <bs-captain-tag [of]="captain()" />
        @if (badge(); as icon) {
          <bs-icon [of]="icon" />
        }
      </span>
    </div>
    @if (sector(); as known) {
      <bs-small-board [of]="known" [name]="name()" [isLive]="position()?.phase !== 'finished'" />
      <div class="fleet">
        @for (isAfloat of fleet(); track $index) {
          <i [class.afloat]="isAfloat"></i>
        }
      </div>
    }
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: start;
      gap: 0.5rem;
    }
    .who {
      --face: 2rem;
      display: grid;
      grid-template: 1.2rem 1.2rem / auto minmax(0, 1fr);
      align-items: center;
      column-gap: 0.5rem;
      font-size: 0.9rem;
      line-height: 1.2rem;
    }
    bs-face {
      grid-row: span 2;
    }
    bdi {
      justify-self: start;
      max-width: 100%;
      overflow: hidden;
      font-weight: 600;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .standing {
      display: flex;
      align-items: center;
      gap: 0.375rem;
      line-height: 1;
    }
    bs-icon {
      color: var(--good);
    }
    :host-context(.bare-cards) .who {
      --face: 1.2rem;
      grid-template-rows: 1.2rem;
      column-gap: 0.3rem;
    }
    :host-context(.bare-cards) .standing {
      display: none;
    }
    .fleet {
      display: flex;
      justify-content: center;
      gap: 0.25rem;
    }
    i {
      flex: 0 1 1.1rem;
      height: 0.45rem;
      border: 1px solid var(--border-strong);
      border-radius: 1px 1px 6px 6px;
      forced-color-adjust: none;
    }
    .afloat {
      border-color: var(--text-quiet);
      background: var(--text-quiet);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CardSide {
  readonly captain = input.required<NamedCaptain>();
  readonly position = input.required<MatchPosition | null>();

  protected readonly name = computed(() => nameOf(this.captain()));
  protected readonly sector = computed(() =>
    this.position()?.sectors.find(({ seat }) => seat === this.captain().seat),
  );
  protected readonly fleet = computed(() => {
    const { fleet = 0, afloat = 0 } = this.sector() ?? {};
    return Array.from({ length: fleet }, (_, ship) => ship < afloat);
  });
  protected readonly badge = computed(() => {
    const [position, { seat }] = [this.position(), this.captain()];
    if (position?.winner === seat) return Crown;
    return position?.turn === seat ? Crosshair : null;
  });
}
