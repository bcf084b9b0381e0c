import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  ElementRef,
  inject,
  input,
  output,
} from '@angular/core';
import type { Inspection } from '@battleship/contracts';
import {
  shotsOfUse,
  timeline,
  wasFormer,
  weaponUseAt,
  type Match,
  type Seat,
} from '@battleship/engine';
import { day } from '@battleship/ui';
import { matchesText } from '@battleship/words/admin/matches';
import { timeOfDay, when } from '../lists/times';
import { eventInWords } from './event-words';

/** Every event of a log, with those that a rewind superseded struck through. */
@Component({
  selector: 'bs-event-list',
  template: `
    @for (row of rows(); track row.version) {
      <button
        type="button"
        [class.struck]="row.isOfStrike"
        [attr.aria-current]="row.version === current()"
        [tabindex]="row.version === current() ? 0 : -1"
        (click)="chosen.emit(row.version)"
      >
        @if (row.newDay) {
          <span class="day quiet">{{ row.newDay }}</span>
        }
        <span class="quiet figures">{{ row.version }}</span>
        @if (row.stands) {
          <span [class.ruling]="row.isRuling">{{ row.words }}</span>
        } @else {
          <s class="quiet">{{ row.words }}</s>
        }
        <bdi class="quiet">{{ row.actor }}</bdi>
        <span class="quiet figures" [title]="row.date">{{ row.time }}</span>
      </button>
    }
  `,
  styles: `
    :host {
      position: relative;
      display: block;
      overflow-y: auto;
    }
    button {
      display: grid;
      grid-template-columns: 2.2em minmax(0, 1fr) minmax(0, 6.5em) auto;
      gap: 8px;
      width: 100%;
      min-height: 26px;
      padding: 4px 6px;
      border: 0;
      background: none;
      color: inherit;
      font: inherit;
      font-size: 0.85rem;
      overflow-wrap: anywhere;
      text-align: left;
      outline-offset: -2px;
      cursor: pointer;
    }
    button:hover {
      background: var(--surface-raised);
    }
    button[aria-current='true'] {
      background: var(--surface-raised);
      box-shadow: inset 3px 0 var(--accent-line);
    }
    bdi {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }
    .day {
      grid-column: 1 / -1;
      border-bottom: 1px solid var(--border);
      font-weight: 600;
    }
    /* The shots of a strike hang from the line of its weapon. */
    .struck > :nth-last-child(3) {
      padding-left: 8px;
      border-left: 2px solid var(--border-strong);
    }
    .ruling {
      color: var(--accent-text);
      font-weight: 600;
    }
  `,
  host: { role: 'group', '[attr.aria-label]': "t('events')" },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EventList {
  readonly inspection = input.required<Inspection>();
  readonly states = input.required<readonly Match[]>();
  readonly names = input.required<Readonly<Record<Seat, string>>>();
  readonly current = input.required<number>();
  readonly chosen = output<number>();

  protected readonly t = matchesText;
  protected readonly rows = computed(() => {
    const { entries, names } = this.inspection();
    const events = entries.map(({ event }) => event);
    const standing = new Set(timeline(events));
    return entries.map(({ event, actor }, index) => {
      const [kind = '', id = ''] = actor.split(':');
      const match = this.states()[index];
      const nameOf = (seat: Seat): string => {
        const captain = this.states().at(-1)?.findCaptain(seat);
        const former = captain && wasFormer(captain, event.version) ? captain.former : null;
        return (
          names[former?.occupant.playerId ?? ''] ??
          this.names()[seat] ??
          matchesText('seat', { seat })
        );
      };
      const dayBefore = day((entries[index - 1]?.event ?? event).at);
      return {
        version: event.version,
        words: match
          ? eventInWords(event, match.inOwnLettering(), nameOf, shotsOfUse(events, index))
          : event.type,
        stands: standing.has(event),
        isOfStrike: event.type === 'ShotFired' && weaponUseAt(events, index) !== null,
        isRuling: kind === 'staff',
        actor: names[id] ?? (kind === 'ai' ? matchesText('ai') : matchesText('server')),
        time: timeOfDay(event.at),
        date: when(event.at),
        // A slow match's events are days apart, which their times alone would hide.
        newDay: day(event.at) === dayBefore ? null : day(event.at),
      };
    });
  });

  constructor() {
    const list = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
    // Not `scrollIntoView`, which would move the page as well.
    afterRenderEffect(() => {
      const row = list.children[this.current() - 1];
      if (!(row instanceof HTMLElement)) return;
      const lowest = row.offsetTop + row.offsetHeight - list.clientHeight;
      list.scrollTop = Math.min(row.offsetTop, Math.max(list.scrollTop, lowest));
    });
  }
}
