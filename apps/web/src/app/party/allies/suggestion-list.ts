import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import type { Suggestion } from '@battleship/engine';
import { alliesText as t } from '@battleship/words';
import { Party } from '../party';
import { SeatFace } from '../seat-face';

/** The squares that a side has suggested, each a button with the face of whoever did. */
@Component({
  selector: 'bs-suggestion-list',
  imports: [SeatFace],
  template: `
    @for (offer of offers(); track offer.suggestion.seat) {
      <button
        type="button"
        class="button"
        data-testid="offer"
        [title]="offer.label"
        (click)="take.emit(offer.suggestion)"
      >
        <bs-seat-face aria-hidden="true" [seat]="offer.suggestion.seat" />
        <span class="figures" aria-hidden="true">{{ offer.square }}</span>
        <span class="visually-hidden">{{ offer.label }}</span>
      </button>
    }
  `,
  styles: `
    :host {
      display: flex;
      gap: 4px;
      container-type: inline-size;
    }
    .button {
      --face: 22px;
      position: relative;
      flex: 0 1 5.5rem;
      gap: 0 4px;
      min-width: 0;
      min-height: 36px;
      margin-top: 2px;
      padding: 0 2px;
      border-color: var(--border-strong);
      background: var(--surface-raised);
      font-size: 0.95rem;
      font-weight: 700;
    }
    /* Three or more abreast on a phone have room only with the face above the square. */
    @container (max-width: 340px) {
      :host(.crowded) .button {
        --face: 16px;
        flex-direction: column;
        font-size: 0.8rem;
        line-height: 1.1;
      }
    }
  `,
  host: {
    role: 'group',
    'aria-live': 'polite',
    '[attr.aria-label]': "t('suggestions')",
    '[class.crowded]': 'suggestions().length > 2',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SuggestionList {
  readonly suggestions = input.required<readonly Suggestion[]>();
  readonly take = output<Suggestion>();

  private readonly party = inject(Party);
  protected readonly t = t;
  protected readonly offers = computed(() =>
    this.suggestions().map((suggestion) => {
      const { seat, target } = suggestion;
      const square = this.party.match().chartOf(target).label(suggestion.square);
      const label =
        seat === this.party.ownSeat()
          ? t('take.own', { square })
          : t('take', { name: this.party.nameOf(seat), square });
      return { suggestion, square, label };
    }),
  );
}
