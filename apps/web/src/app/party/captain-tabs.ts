import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import type { Captain, Seat } from '@battleship/engine';
import { colourName, Icon, SideBadge, sideColour } from '@battleship/ui';
import { Lightbulb } from '@battleship/ui/icons';
import { alliesText, phoneText as t, sideName } from '@battleship/words';
import { Party } from './party';
import { SeatFace } from './seat-face';

/** With more tabs than this, an AI goes by its colour alone. */
const ROOMY_TABS = 3;

/** Whose waters a phone shows: a tab for each rival, side by side, and then for each ally. */
@Component({
  selector: 'bs-captain-tabs',
  imports: [Icon, SeatFace, SideBadge],
  template: `
    @for (tab of tabs(); track tab.captain.seat) {
      @let captain = tab.captain;
      <button
        type="button"
        [class.ally]="tab.isAlly"
        [class.out]="!captain.isAfloat"
        [style.--side]="hasSides() ? sideColour(captain.side) : null"
        [attr.data-testid]="tab.isAlly ? 'ally-tab' : 'rival-tab'"
        [attr.aria-label]="tab.label"
        [attr.aria-pressed]="captain.seat === chosen()"
        [disabled]="!captain.isAfloat && !tab.isAlly"
        (click)="choose.emit(captain.seat)"
      >
        <span
          ><bs-seat-face [seat]="captain.seat" /><small class="figures">{{ tab.state }}</small
          ><small class="brief figures">{{
            captain.isAfloat ? captain.sector.shipsAfloat : ''
          }}</small></span
        >
        <span class="name">
          @if (hasSides()) {
            <bs-side-badge [side]="captain.side" />
          }
          <bdi>{{ tab.name }}</bdi>
        </span>
        @if (tab.isSuggested) {
          <bs-icon [of]="bulb" />
        }
      </button>
    }
  `,
  styleUrl: './captain-tabs.css',
  host: { role: 'group', '[attr.aria-label]': 'label()', '[class.sided]': 'hasSides()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CaptainTabs {
  readonly me = input.required<Captain>();
  readonly chosen = input.required<Seat>();
  /** The rivals in whose waters a square is suggested. */
  readonly suggested = input.required<readonly Seat[]>();
  readonly choose = output<Seat>();

  private readonly party = inject(Party);
  protected readonly bulb = Lightbulb;
  protected readonly sideColour = sideColour;
  protected readonly hasSides = computed(() => this.party.match().hasSides);
  protected readonly label = computed(() =>
    this.tabs().some(({ isAlly }) => isAlly) ? alliesText('tabs') : t('rivals'),
  );

  protected readonly tabs = computed(() => {
    const [match, me] = [this.party.match(), this.me()];
    const rivals = match.captains.filter(({ side }) => side !== me.side);
    const others = [...rivals.toSorted((a, b) => a.side - b.side), ...match.alliesOf(me.seat)];
    return others.map((captain) => {
      const { seat, side, ai, isAfloat, sector } = captain;
      const isAlly = side === me.side;
      const isSuggested = this.suggested().includes(seat);
      const state = isAfloat ? t('shipsLeft', { ships: sector.shipsAfloat }) : t('rivalOut');
      const facts = { name: this.party.nameOf(seat), side: sideName(side), state };
      const kind = isAlly ? 'ally' : isSuggested ? 'suggested' : 'rival';
      const label = match.hasSides ? alliesText(`tab.${kind}`, facts) : t('rivalTab', facts);
      const name = ai && others.length > ROOMY_TABS ? colourName(seat) : facts.name;
      return { captain, isAlly, isSuggested, state, label, name };
    });
  });
}
