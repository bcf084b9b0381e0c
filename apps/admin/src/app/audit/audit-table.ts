import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { AuditAction, AuditEntry } from '@battleship/contracts';
import { SortHeading } from '../lists/sort-heading';
import { when } from '../lists/times';
import { PlayerLink } from '../players/player-link';

export const ACTION_WORDS: Readonly<Record<AuditAction, string>> = {
  rename: 'Renamed',
  ban: 'Banned',
  unban: 'Lifted a ban',
  'sign-out': 'Signed out',
  'reset-link': 'Issued a reset link',
  hide: 'Hid',
  unhide: 'Showed again',
  role: 'Changed a role',
  erase: 'Erased',
  note: 'Left a note',
  export: 'Exported players',
  look: 'Saw live fleets',
  rewind: 'Rewound',
  void: 'Voided',
  unvoid: 'Restored',
  end: 'Ended',
  resolve: 'Resolved',
  dismiss: 'Dismissed',
  escalate: 'Passed to admins',
};

function inWords(key: string, value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const time = key === 'until' ? Date.parse(String(value)) : NaN;
  return Number.isNaN(time) ? String(value) : when(time);
}

function changesOf({ before, after }: AuditEntry): string {
  return Object.keys({ ...before, ...after })
    .filter((key) => (before[key] ?? '') !== (after[key] ?? ''))
    .map((key) => {
      const name = key.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
      const values = [before[key], after[key]].filter((value) => value !== undefined);
      return `${name}${key in after ? ':' : ' was'} ${values.map((value) => inWords(key, value)).join(' → ')}`;
    })
    .join('\n');
}

@Component({
  selector: 'bs-audit-table',
  imports: [PlayerLink, RouterLink, SortHeading],
  template: `
    <table class="table" aria-label="Audit trail">
      <thead>
        <tr>
          <th bsSort="">When</th>
          <th scope="col">Who</th>
          <th scope="col">Did</th>
          <th scope="col">To</th>
          <th scope="col">Why</th>
          <th scope="col">Before and after</th>
        </tr>
      </thead>
      <tbody>
        @for (entry of entries(); track entry.id) {
          <tr>
            <td>{{ when(entry.at) }}</td>
            <td>
              @if (entry.staff) {
                <bs-player-link [to]="entry.staff" />
              } @else {
                The command line
              }
            </td>
            <td>{{ words[entry.action] }}</td>
            <td class="subjects">
              @if (entry.player) {
                <bs-player-link [to]="entry.player" />
              }
              @if (entry.matchId) {
                <a [routerLink]="['/matches', entry.matchId]">Match {{ entry.matchId }}</a>
              }
              @if (entry.reportId) {
                <a [routerLink]="['/reports', entry.reportId]">Report</a>
              }
            </td>
            <td class="prose">{{ entry.reason }}</td>
            <td class="prose quiet">{{ changesOf(entry) }}</td>
          </tr>
        }
      </tbody>
    </table>
  `,
  styles: ':host { display: block; } .subjects > * { margin-right: 8px; }',
  host: { class: 'scrolls-across' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AuditTable {
  readonly entries = input.required<readonly AuditEntry[]>();

  protected readonly when = when;
  protected readonly words = ACTION_WORDS;
  protected readonly changesOf = changesOf;
}
