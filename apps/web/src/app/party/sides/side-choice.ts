import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { SIDES, type Side } from '@battleship/engine';
import { SideBadge, sideColour } from '@battleship/ui';
import { partySidesText, sideName } from '@battleship/words';
import { Party, type ListedCaptain } from '../party';

/** One captain's side, as a row of badges to choose from. What is lit is what the server has, never a guess. */
@Component({
  selector: 'bs-side-choice',
  imports: [SideBadge],
  template: `
    @for (side of sides; track side) {
      <button
        type="button"
        [style.--side]="sideColour(side)"
        [title]="sideName(side)"
        [attr.aria-pressed]="side === member().captain.side"
        (click)="choose(side)"
      >
        <bs-side-badge [side]="side" />
      </button>
    }
  `,
  styles: `
    :host {
      display: flex;
      flex: none;
    }
    button {
      --badge: 24px;
      display: grid;
      place-items: center;
      width: clamp(34px, 10.5vw, 40px);
      height: max(34px, 2.3em);
      padding: 0;
      border: 2px solid transparent;
      border-radius: 8px;
      background: none;
      font: inherit;
      cursor: pointer;
      touch-action: manipulation;
    }
    [aria-pressed='true'] {
      border-color: var(--side);
      background: color-mix(in srgb, var(--side) 25%, transparent);
    }
    [aria-pressed='false'] bs-side-badge {
      opacity: 0.5;
      scale: 0.8;
    }
  `,
  host: { role: 'group', '[attr.aria-label]': "t('sideOf', { name: member().name })" },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SideChoice {
  readonly member = input.required<ListedCaptain>();

  private readonly party = inject(Party);
  protected readonly t = partySidesText;
  protected readonly sides = SIDES;
  protected readonly sideColour = sideColour;
  protected readonly sideName = sideName;

  protected choose(side: Side): void {
    void this.party.send({ type: 'setSide', seat: this.member().captain.seat, side });
  }
}
