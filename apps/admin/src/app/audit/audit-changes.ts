import { ChangeDetectionStrategy, Component, computed, input } from '@angular/core';
import type { AuditEntry, AuditState } from '@battleship/contracts';
import { auditText } from '@battleship/words/admin/audit';
import { when } from '../lists/times';

/** A longer text is folded away, or one entry would fill the screen. */
const LONGEST_IN_LINE = 80;

function inWords(key: string, value: AuditState[string]): string {
  if (value === null) return auditText('none');
  if (typeof value === 'boolean') return value ? auditText('yes') : auditText('no');
  const time = key === 'until' ? Date.parse(String(value)) : NaN;
  return Number.isNaN(time) ? String(value) : when(time);
}

const isLong = (text: string): boolean => text.length > LONGEST_IN_LINE || text.includes('\n');

/** What an entry of the audit trail changed. */
@Component({
  selector: 'bs-audit-changes',
  template: `
    @for (change of changes(); track change.name) {
      @if (change.isFolded) {
        <details>
          <summary>{{ change.name }}</summary>
          <dl class="facts">
            <dt>{{ t('before') }}</dt>
            <dd dir="auto">{{ change.values[0] }}</dd>
            <dt>{{ t('after') }}</dt>
            <dd dir="auto">{{ change.values[1] }}</dd>
          </dl>
        </details>
      } @else {
        <div>{{ change.line }}</div>
      }
    }
  `,
  styles:
    'summary { min-height: 24px; cursor: pointer; } dd { max-width: 36rem; color: var(--text); }',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class AuditChanges {
  readonly of = input.required<AuditEntry>();

  protected readonly t = auditText;
  protected readonly changes = computed(() => {
    const { before, after } = this.of();
    return Object.keys({ ...before, ...after })
      .filter((key) => (before[key] ?? '') !== (after[key] ?? ''))
      .map((key) => {
        const name = auditText('field', { key });
        const values = [before[key], after[key]]
          .filter((value) => value !== undefined)
          .map((value) => inWords(key, value));
        return {
          name,
          values,
          line: auditText(key in after ? 'changed' : 'removed', {
            name,
            values: values.join(' → '),
          }),
          isFolded: values.length === 2 && values.some(isLong),
        };
      });
  });
}
