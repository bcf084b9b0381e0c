import { computed, inject, Injectable, linkedSignal, signal, untracked } from '@angular/core';
import type { ClassList, ListRow, NameProblem } from '@battleship/contracts';
import { fetched, FormTask } from '@battleship/ui';
import { classText } from '@battleship/words/admin/class';
import { Staff } from '../entry/staff';
import { suggestName } from './suggest-name';

/** What the admin has overruled in a row. */
interface Mend {
  readonly name?: string;
  readonly isMade?: boolean;
}

export interface DraftRow extends ListRow {
  readonly at: number;
  readonly isMade: boolean;
  readonly problem?: NameProblem;
}

/** A list on its way to being accounts: its text, how that was read, and what has been mended since. */
@Injectable()
export class ClassDraft {
  private readonly api = inject(Staff).api;
  private readonly mends = signal<ReadonlyMap<number, Mend>>(new Map());
  readonly text = signal('');
  readonly list = signal<ClassList | null>(null);
  readonly reading = new FormTask();

  private readonly mended = computed(() =>
    (this.list()?.rows ?? []).map((row, at) => ({
      ...row,
      at,
      isMade: !row.skipped,
      ...this.mends().get(at),
    })),
  );
  private readonly made = computed(() => this.mended().filter(({ isMade }) => isMade));
  readonly names = computed(() => this.made().map(({ name, line }) => ({ name, line })));
  readonly check = fetched(
    () => (this.list() ? this.names() : undefined),
    (names) => this.api.call('POST admin/class/check', { body: { names } }),
  );
  /** By row. They stay while newer ones are on their way, so that the page does not jump. */
  private readonly problems = linkedSignal({
    source: this.check.value,
    computation: (check, before?: { value: ReadonlyMap<number | undefined, NameProblem> }) =>
      check
        ? new Map(check.problems.map((each) => [untracked(this.made)[each.index]?.at, each]))
        : (before?.value ?? new Map<number, NameProblem>()),
  });
  readonly rows = computed((): DraftRow[] =>
    this.mended().map((row) => {
      const problem = this.problems().get(row.at);
      return row.isMade && problem?.name === row.name ? { ...row, problem } : row;
    }),
  );
  readonly faulty = computed(() => this.rows().filter(({ problem }) => problem));

  /** Other columns keep what was mended, and another text does not. */
  async read(text: string, columns?: number[]): Promise<void> {
    const isNew = text !== this.text();
    const list = await this.reading.run(() =>
      this.api.call('POST admin/class/read', { body: { text, columns } }),
    );
    if (isNew) this.mends.set(new Map());
    this.text.set(text);
    if (list?.rows.length === 0) this.reading.problem.set(classText('noNames'));
    else if (list) this.list.set(list);
  }

  mend(rows: readonly DraftRow[], mendOf: (row: DraftRow) => Mend): void {
    const mends = new Map(this.mends());
    for (const row of rows) mends.set(row.at, { ...mends.get(row.at), ...mendOf(row) });
    this.mends.set(mends);
  }

  /** Shortens what is too long, and numbers what is taken. The rest takes a person. */
  suggest(): void {
    const used = new Set(this.names().map(({ name }) => name.toLowerCase()));
    this.mend(this.faulty().filter(canBeSuggested), (row) => {
      const name = suggestName(row.name, used);
      used.add(name.toLowerCase());
      return { name };
    });
  }

  clear(): void {
    this.list.set(null);
    this.text.set('');
  }
}

export function canBeSuggested({ problem }: DraftRow): boolean {
  return ['long', 'taken', 'alike', 'repeated'].includes(problem?.why ?? '');
}
