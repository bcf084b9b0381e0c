import { inject, Injectable, linkedSignal } from '@angular/core';
import { toSignal } from '@angular/core/rxjs-interop';
import { ActivatedRoute, Router } from '@angular/router';
import type { Result } from '@battleship/engine';
import { fetched, type Fetched } from '@battleship/ui';
import { map } from 'rxjs';

type Query = Readonly<Record<string, string>>;

/** A page's filters, order and place. They are kept in its address, and passed to the server as they are. */
@Injectable()
export class ListQuery {
  private readonly router = inject(Router);

  readonly current = toSignal(
    inject(ActivatedRoute).queryParamMap.pipe(
      map((params): Query =>
        Object.fromEntries(params.keys.map((key) => [key, params.get(key) ?? ''])),
      ),
    ),
    { requireSync: true },
  );

  /** A list that follows the query. Its rows stay while the next are on their way, so nothing jumps. */
  list<T>(ask: (query: Query) => Promise<Result<T>>): Fetched<T> {
    const list = fetched(this.current, ask);
    const value = linkedSignal<T | undefined, T | undefined>({
      source: list.value,
      computation: (fresh, before) => fresh ?? before?.value,
    });
    return { ...list, value };
  }

  /** An empty value is left out. Any change but of the page goes back to the first. */
  set(changes: Query, replaceUrl = false): void {
    const entries = Object.entries({ ...this.current(), page: '', ...changes });
    const queryParams = Object.fromEntries(entries.filter(([, value]) => value !== ''));
    void this.router.navigate([], { queryParams, replaceUrl });
  }
}
