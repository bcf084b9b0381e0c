import { ChangeDetectionStrategy, Component, inject, input, output } from '@angular/core';
import { Icon } from '@battleship/ui';
import { X } from '@battleship/ui/icons';
import { partyText } from '@battleship/words/party';
import { Party, type ListedCaptain } from './party';
import { SeatFace } from './seat-face';

/** The captains of a party: who is there, ready, to move or out, and the running score. */
@Component({
  selector: 'bs-captain-list',
  imports: [Icon, SeatFace],
  template: `
    @let match = party.match();
    <ol data-testid="captains" [attr.aria-label]="t(match.outcome ? 'standings' : 'captains')">
      @for (member of party.captains(); track member.captain.seatedAt) {
        @let captain = member.captain;
        <li
          [class.turn]="captain.seat === (match.turn?.seat ?? match.outcome?.winner)"
          [class.out]="!captain.isAfloat && !match.outcome"
        >
          @if (match.outcome?.counts) {
            <span class="figures">{{ $index + 1 }}</span>
          }
          <bs-seat-face [seat]="captain.seat" />
          <span class="who">
            <bdi>{{ member.name }}</bdi>
            <small>{{ stateOf(member) }}</small>
          </span>
          @if (member.wins > 0) {
            <span class="tag figures">{{ t('wins', { wins: member.wins }) }}</span>
          }
          @if (removable()(member)) {
            <button
              type="button"
              class="button plain"
              [attr.aria-label]="t('remove', { name: member.name })"
              [title]="t('remove', { name: member.name })"
              (click)="remove.emit(member)"
            >
              <bs-icon [of]="cross" />
            </button>
          }
        </li>
      }
    </ol>
  `,
  styles: `
    ol {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(var(--captain-width, 100%), 100%), 1fr));
      gap: 0.25em;
      margin: 0;
      padding: 0;
      list-style: none;
    }
    li {
      display: flex;
      align-items: center;
      gap: 0.55em;
      min-height: 2.75em;
      padding: 0 0.2em 0 0.6em;
      border: 1px solid var(--border);
      border-radius: 0.6em;
      background: var(--surface);
    }
    bs-seat-face {
      --face: 1.9em;
    }
    .turn {
      border-color: var(--accent-line);
      background: linear-gradient(var(--accent-wash) 0 0) var(--surface);
      box-shadow: 0 0 0 1px var(--accent-line);
    }
    .out bdi {
      color: var(--text-quiet);
      text-decoration: line-through;
    }
    .who {
      display: grid;
      flex: 1;
      grid-template-columns: minmax(0, 1fr);
      line-height: 1.15;
    }
    .who > * {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    small {
      font-size: 0.95em;
    }
    bdi {
      font-weight: 600;
      text-align: left;
    }
    .tag {
      margin-right: 0.3em;
      padding: 0.1em 0.6em;
      border-radius: 1em;
      color: var(--text);
      font-size: 0.75em;
    }
    button {
      min-width: 36px;
      min-height: 36px;
      padding: 0;
      color: var(--text-quiet);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CaptainList {
  readonly removable = input<(member: ListedCaptain) => boolean>(() => false);
  readonly remove = output<ListedCaptain>();

  protected readonly t = partyText;
  protected readonly party = inject(Party);
  protected readonly cross = X;

  protected stateOf(member: ListedCaptain): string {
    return this.statesOf(member).join(' · ');
  }

  private statesOf({ captain, isAway }: ListedCaptain): string[] {
    const { t } = this;
    const { ai, isReady, isAfloat, resignation, sector, former } = captain;
    const { hits, shots } = captain.ownScore;
    const removed = former?.playedOut ? [t('state.removed')] : [];
    const away = isAway ? [t('state.away')] : [];
    switch (this.party.match().phase) {
      case 'lobby':
        return [t(ai ? 'state.ai' : isAway ? 'state.away' : 'state.aboard')];
      case 'placement':
        return [...away, t(isReady ? 'state.ready' : 'state.placing')];
      case 'battle':
        return isAfloat
          ? [...away, t('state.afloat', { ships: sector.shipsAfloat })]
          : [t(resignation ? 'state.resigned' : 'state.sunk'), ...removed];
      case 'finished':
        return [t('state.hits', { hits, shots }), ...removed];
    }
  }
}
