import { ChangeDetectionStrategy, Component, inject, input } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { adminText } from '@battleship/words/admin/shell';
import { debounceTime, Subject } from 'rxjs';
import { ListQuery } from './list-query';

export interface Choice {
  readonly name: string;
  readonly label: string;
  /** Words by value. The empty value is the server's default. */
  readonly options: Readonly<Record<string, string>>;
}

/** Pairs each value with its words. */
export function optionsOf<Value extends string>(
  values: readonly Value[],
  nameOf: (value: Value) => string,
): Choice['options'] {
  return Object.fromEntries(values.map((value) => [value, nameOf(value)]));
}

const TYPING_PAUSE_MS = 250;

@Component({
  selector: 'bs-filters',
  template: `
    @let now = query.current();
    @if (search()) {
      <label class="field wide">
        {{ search() }}
        <input
          #words
          class="input"
          type="search"
          maxlength="200"
          [value]="now['q'] ?? ''"
          (input)="typed.next(words.value)"
        />
      </label>
    }
    @for (choice of choices(); track choice.name) {
      <label class="field">
        {{ choice.label }}
        <select #select class="input" (change)="set(choice.name, select.value)">
          @for (option of entries(choice.options); track option[0]) {
            <option [value]="option[0]" [selected]="option[0] === (now[choice.name] ?? '')">
              {{ option[1] }}
            </option>
          }
        </select>
      </label>
    }
    @for (bound of dated() ? bounds : []; track bound) {
      <label class="field">
        {{ t(bound) }}
        <input
          #day
          class="input"
          type="date"
          max="9999-12-31"
          [value]="now[bound] ?? ''"
          (change)="set(bound, day.value)"
        />
      </label>
    }
    <ng-content />
  `,
  styles: `
    :host {
      align-items: end;
    }
    .field {
      flex: 0 1 10.5rem;
      color: var(--text-quiet);
      font-size: 0.8rem;
    }
    .wide {
      flex: 1 1 16rem;
    }
  `,
  host: { class: 'toolbar', role: 'search' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Filters {
  /** The label of a search box, if there is one. */
  readonly search = input('');
  readonly choices = input.required<readonly Choice[]>();
  readonly dated = input(false);

  protected readonly t = adminText;
  protected readonly query = inject(ListQuery);
  protected readonly typed = new Subject<string>();
  protected readonly entries = Object.entries<string>;
  protected readonly bounds = ['from', 'to'] as const;

  constructor() {
    this.typed
      .pipe(debounceTime(TYPING_PAUSE_MS), takeUntilDestroyed())
      .subscribe((q) => this.query.set({ q }, true));
  }

  protected set(name: string, value: string): void {
    this.query.set({ [name]: value });
  }
}
