import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import { RouterLink } from '@angular/router';
import type { AuditAction, AuditEntry } from '@battleship/contracts';
import { auditText } from '@battleship/words/admin/audit';
import { SortHeading } from '../lists/sort-heading';
import { when } from '../lists/times';
import { PlayerLink } from '../players/player-link';
import { AuditChanges } from './audit-changes';

export function actionNames(): Readonly<Record<AuditAction, string>> {
  return {
    class: auditText('action.class'),
    rename: auditText('action.rename'),
    ban: auditText('action.ban'),
    unban: auditText('action.unban'),
    'sign-out': auditText('action.sign-out'),
    'reset-link': auditText('action.reset-link'),
    'clear-two-step': auditText('action.clear-two-step'),
    hide: auditText('action.hide'),
    unhide: auditText('action.unhide'),
    role: auditText('action.role'),
    erase: auditText('action.erase'),
    note: auditText('action.note'),
    export: auditText('action.export'),
    look: auditText('action.look'),
    rewind: auditText('action.rewind'),
    void: auditText('action.void'),
    unvoid: auditText('action.unvoid'),
    end: auditText('action.end'),
    'rename-tournament': auditText('action.rename-tournament'),
    'cancel-tournament': auditText('action.cancel-tournament'),
    settings: auditText('action.settings'),
    resolve: auditText('action.resolve'),
    dismiss: auditText('action.dismiss'),
    escalate: auditText('action.escalate'),
  };
}

@Component({
  selector: 'bs-audit-table',
  imports: [AuditChanges, PlayerLink, RouterLink, SortHeading],
  template: `
    <table class="table" [attr.aria-label]="t('auditTrail')">
      <thead>
        <tr>
          <th bsSort="">{{ t('when') }}</th>
          <th scope="col">{{ t('who') }}</th>
          <th scope="col">{{ t('did') }}</th>
          <th scope="col">{{ t('to') }}</th>
          <th scope="col">{{ t('why') }}</th>
          <th scope="col">{{ t('beforeAndAfter') }}</th>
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
                {{ t('commandLine') }}
              }
            </td>
            <td>{{ entry.undo ? t('undidRewind') : actionNames()[entry.action] }}</td>
            <td class="subjects">
              @if (entry.player) {
                <bs-player-link [to]="entry.player" />
              }
              @if (entry.matchId) {
                <a [routerLink]="['/matches', entry.matchId]">{{
                  t('match', { id: entry.matchId })
                }}</a>
              }
              @if (entry.after['tournamentId']; as q) {
                <a routerLink="/tournaments" [queryParams]="{ q }">{{ t('tournament') }}</a>
              }
              @if (entry.reportId) {
                <a [routerLink]="['/reports', entry.reportId]">{{ t('report') }}</a>
              }
            </td>
            <td class="prose">{{ entry.reason }}</td>
            <td class="prose quiet"><bs-audit-changes [of]="entry" /></td>
          </tr>
        }
      </tbody>
    </table>
  `,
  styles: ':host { display: block; } .subjects > * { margin-right: 8px; }',
  host: { class: 'scrolls-across', 'data-scrolls-sideways': '' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AuditTable {
  readonly entries = input.required<readonly AuditEntry[]>();

  protected readonly t = auditText;
  protected readonly when = when;
  protected readonly actionNames = computed(actionNames);
}
