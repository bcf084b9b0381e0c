import { NgTemplateOutlet } from '@angular/common';
import { ChangeDetectionStrategy, Component, computed, inject, input, output } from '@angular/core';
import { hasWeapons } from '@battleship/engine';
import { SideBadge, sideColour } from '@battleship/ui';
import { partyText } from '@battleship/words';
import { CaptainRow, type SideControl } from './captain-row';
import { Party, type ListedCaptain } from './party';

/** The captains of a party, by side if it has sides, and the running score. */
@Component({
  selector: 'bs-captain-list',
  imports: [CaptainRow, NgTemplateOutlet, SideBadge],
  template: `
    @if (isGrouped()) {
      @for (listed of party.sides(); track listed.side) {
        <div
          class="side"
          [attr.data-testid]="'side-' + listed.side"
          [class.out]="listed.isOut"
          [style.--side]="sideColour(listed.side)"
        >
          <p class="banner">
            @if (listed.place) {
              <span class="figures">{{ listed.place }}</span>
            }
            <bs-side-badge aria-hidden="true" [side]="listed.side" />
            <strong>{{ listed.name }}</strong>
            @if (party.hasSideScore()) {
              <span class="figures">{{ t('wins', { wins: listed.wins }) }}</span>
            }
          </p>
          <ng-container
            *ngTemplateOutlet="list; context: { members: listed.members, label: listed.name }"
          />
        </div>
      }
    } @else {
      @let label = t(party.match().outcome ? 'standings' : 'captains');
      <ng-container *ngTemplateOutlet="list; context: { members: party.captains(), label }" />
    }

    <ng-template #list let-members="members" let-label="label">
      <ol [attr.aria-label]="label">
        @for (member of members; track member.captain.seatedAt) {
          <li>
            <bs-captain-row
              [member]="member"
              [place]="party.match().outcome?.counts && !isGrouped() ? $index + 1 : null"
              [isGrouped]="isGrouped()"
              [showsWeapons]="showsWeapons()"
              [sideControl]="party.match().hasSides ? sideControl() : null"
              [isRemovable]="removable()(member)"
              (remove)="remove.emit(member)"
            />
          </li>
        }
      </ol>
    </ng-template>
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: start;
      gap: 0.35em;
    }
    ol {
      --least: var(--captain-width, 100%);
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(var(--least), 100%), 1fr));
      gap: 0.25em;
      margin: 0;
      padding: 0;
      list-style: none;
    }
    :host(.armed) ol {
      --least: max(17em, var(--captain-width, 100%));
    }
    .side {
      border: max(1.5px, 0.1em) solid var(--side);
      border-radius: 0.6em;
      background: var(--surface);
    }
    .side ol {
      gap: 0;
    }
    .banner {
      --badge: 1.3em;
      display: flex;
      align-items: center;
      gap: 0.45em;
      padding: 0.1em 0.6em;
      border-radius: 0.42em 0.42em 0 0;
      background: var(--side);
      color: var(--flag-charge);
      font-size: 1.05em;
      font-weight: 700;
      line-height: 1.3;
      white-space: nowrap;
    }
    strong {
      flex: 1;
    }
    .out {
      border-color: var(--border);
    }
    .out .banner {
      background: color-mix(in srgb, var(--side) 15%, var(--surface));
      color: var(--text-quiet);
    }
    .out strong {
      text-decoration: line-through;
    }
  `,
  host: { 'data-testid': 'captains', '[class.armed]': 'showsWeapons()' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class CaptainList {
  readonly removable = input<(member: ListedCaptain) => boolean>(() => false);
  readonly sideControl = input<SideControl | null>(null);
  readonly remove = output<ListedCaptain>();

  protected readonly t = partyText;
  protected readonly party = inject(Party);
  protected readonly sideColour = sideColour;
  /** Where sides are chosen by touch the rows stay in seat order, so that none moves under a finger. */
  protected readonly isGrouped = computed(
    () => this.party.match().hasSides && this.sideControl() !== 'choice',
  );
  protected readonly showsWeapons = computed(
    () => this.party.match().phase === 'battle' && hasWeapons(this.party.match().rules),
  );
}
