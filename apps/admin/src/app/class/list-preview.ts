import { ChangeDetectionStrategy, Component, computed, inject, signal } from '@angular/core';
import { CLASS_LIMITS } from '@battleship/contracts/plain';
import { FocusOnArrival, TaskStatus } from '@battleship/ui';
import { classText } from '@battleship/words/admin/class';
import { canBeSuggested, ClassDraft, type DraftRow } from './class-draft';
import { ClassOrder } from './class-order';

function remarkOn({ isMade, skipped, cells, problem }: DraftRow): string {
  if (!isMade)
    return skipped
      ? classText(`skipped.${skipped}`, { text: cells.join(', ') })
      : classText('skipped.by-hand');
  if (!problem) return '';
  const { why, name, earlier = problem } = problem;
  return why === 'repeated'
    ? classText('why.repeated', { name, earlier: earlier.name, line: earlier.line })
    : classText(`why.${why}`, { name });
}

@Component({
  selector: 'bs-list-preview',
  imports: [FocusOnArrival, TaskStatus],
  templateUrl: './list-preview.html',
  styleUrl: './list-preview.css',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ListPreview {
  private readonly order = inject(ClassOrder);
  protected readonly t = classText;
  protected readonly draft = inject(ClassDraft);
  protected readonly remarkOn = remarkOn;
  protected readonly nameLength = CLASS_LIMITS.nameLength;
  protected readonly onlyDoubtful = signal(false);
  protected readonly shown = computed(() =>
    this.draft.rows().filter((row) => !this.onlyDoubtful() || !row.isMade || row.problem),
  );
  protected readonly count = computed(() => this.draft.names().length);
  protected readonly canSuggest = computed(() => this.draft.faulty().some(canBeSuggested));

  protected async choose(column: number, box: HTMLInputElement): Promise<void> {
    const chosen = (): readonly number[] => this.draft.list()?.chosen ?? [];
    const others = chosen().filter((each) => each !== column);
    await this.draft.read(this.draft.text(), box.checked ? [...others, column] : others);
    // The list may not have been read again.
    box.checked = chosen().includes(column);
  }

  protected include(rows: readonly DraftRow[], isMade: boolean): void {
    this.draft.mend(rows, () => ({ isMade }));
  }

  protected rename(row: DraftRow, name: string): void {
    this.draft.mend([row], () => ({ name, isMade: true }));
  }

  /** A name that was mended a moment ago may not have been checked yet, and is checked then. */
  protected async make(reason: string): Promise<void> {
    if (this.draft.faulty().length > 0) {
      this.order.problem.set(classText('mendFirst'));
      return;
    }
    await this.order.place(this.draft.names(), reason);
    if (!this.order.slips()) this.draft.check.reload();
  }

  protected back(): void {
    this.order.problem.set('');
    this.draft.list.set(null);
  }
}
