import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { Icon, WeaponTally } from '@battleship/ui';
import { X } from '@battleship/ui/icons';
import { partyText as t, sideName } from '@battleship/words';
import { Party, type ListedCaptain } from './party';
import { SeatFace } from './seat-face';
import { SideChoice } from './sides/side-choice';
import { SideMover } from './sides/side-mover';

/** How a lobby changes a captain's side: by a choice of badges, or by moving them on to the next. */
export type SideControl = 'choice' | 'mover';

/** One captain of a party: whether they are there, ready, to move or out, and their wins. */
@Component({
  selector: 'bs-captain-row',
  imports: [Icon, SeatFace, SideChoice, SideMover, WeaponTally],
  template: `
    @let captain = member().captain;
    @if (place(); as place) {
      <span class="figures">{{ place }}</span>
    }
    <bs-seat-face [seat]="captain.seat" />
    <span class="who">
      <bdi>{{ member().name }}</bdi>
      <span class="state">
        <small>{{ states().join(' · ') }}</small>
        @if (hasTally()) {
          <bs-weapon-tally [weapons]="party.match().weaponsOf(captain.seat)" />
        }
      </span>
      @if (member().wins > 0) {
        <span class="tag figures">{{ t('wins', { wins: member().wins }) }}</span>
      }
    </span>
    <span class="controls">
      @if (sideControl() === 'mover') {
        <bs-side-mover [member]="member()" />
      }
      @if (isRemovable()) {
        <button
          type="button"
          class="button plain"
          [attr.aria-label]="t('remove', { name: member().name })"
          [title]="t('remove', { name: member().name })"
          (click)="remove.emit()"
        >
          <bs-icon [of]="cross" />
        </button>
      }
      @if (sideControl() === 'choice') {
        <bs-side-choice [member]="member()" />
      }
    </span>
  `,
  styleUrl: './captain-row.css',
  host: {
    '[class.turn]': 'standsOut()',
    '[class.out]': '!member().captain.isAfloat && !party.match().outcome',
    '[class.grouped]': 'isGrouped()',
    '[class.brief]': 'isBrief()',
    '[class.armed]': 'hasTally()',
    '[class.choosing]': 'sideControl() === "choice"',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CaptainRow {
  readonly member = input.required<ListedCaptain>();
  readonly place = input.required<number | null>();
  /** It stands under its side's banner. */
  readonly isGrouped = input.required<boolean>();
  readonly showsWeapons = input.required<boolean>();
  readonly sideControl = input.required<SideControl | null>();
  readonly isRemovable = input.required<boolean>();
  readonly remove = output();

  protected readonly t = t;
  protected readonly party = inject(Party);
  protected readonly cross = X;
  protected readonly standsOut = computed(() => {
    const [match, { seat }] = [this.party.match(), this.member().captain];
    if (!match.outcome) return seat === match.turn?.seat;
    return !this.isGrouped() && match.hasWon(seat);
  });
  protected readonly hasTally = computed(
    () => this.showsWeapons() && this.member().captain.isAfloat && !this.member().isAway,
  );
  /** A lobby has little to say of a captain, and needs the room for its sides' banners. */
  protected readonly isBrief = computed(
    () => this.isGrouped() && this.party.match().phase === 'lobby',
  );

  protected readonly states = computed((): string[] => {
    const { captain, isAway } = this.member();
    const { ai, isReady, isAfloat, resignation, sector, former, side } = captain;
    const { hits, shots } = captain.ownScore;
    const removed = former?.playedOut ? [t('state.removed')] : [];
    const away = isAway ? [t('state.away')] : [];
    switch (this.party.match().phase) {
      case 'lobby':
        if (isAway) return away;
        if (this.sideControl() === 'choice') return [sideName(side)];
        if (ai) return [t('state.ai')];
        return this.isBrief() ? [] : [t('state.aboard')];
      case 'placement':
        return [...away, t(isReady ? 'state.ready' : 'state.placing')];
      case 'battle':
        return isAfloat
          ? [
              ...away,
              t(this.hasTally() ? 'state.afloat.brief' : 'state.afloat', {
                ships: sector.shipsAfloat,
              }),
            ]
          : [t(resignation ? 'state.resigned' : 'state.sunk'), ...removed];
      case 'finished':
        return [t('state.hits', { hits, shots }), ...removed];
    }
  });
}
