import { computed, inject, type Signal } from '@angular/core';
import type { SavedLayout } from '@battleship/contracts';
import type { Layout, LayoutRules, Result } from '@battleship/engine';
import { fetched } from '@battleship/ui';
import { Account } from '../account/account';
import { fittingLayout } from './fitting-layout';

/** A saved layout, and how it lies under the present rules, if it fits them. */
export interface Candidate {
  readonly saved: SavedLayout;
  readonly layout: Layout | null;
}

/** The layouts that the server keeps for whoever is playing in this tab. */
export class OwnLayouts {
  private readonly account = inject(Account);
  private readonly kept = fetched(
    () => (this.areOffered ? this.account.player()?.id : undefined),
    () => this.account.http.call('GET me/layouts'),
  );

  readonly problem = this.kept.problem;
  readonly limit = computed(() => this.kept.value()?.limit);
  /** `undefined` until the server has said. */
  readonly candidates = computed((): Candidate[] | undefined =>
    this.kept
      .value()
      ?.saved.map((saved) => ({ saved, layout: fittingLayout(saved, this.rules()) })),
  );
  /** The newest of the fleets that they have deployed which fits. */
  readonly last = computed(() =>
    this.kept
      .value()
      ?.last.map((kept) => fittingLayout(kept, this.rules()))
      .find((layout) => layout !== null),
  );

  /** They are not offered in a match that does without the server. */
  constructor(
    private readonly rules: Signal<LayoutRules>,
    readonly areOffered = true,
  ) {}

  reload(): void {
    this.kept.reload();
  }

  save(name: string, layout: Layout): Promise<Result<unknown>> {
    const body = { name, rules: this.rules(), layout };
    return this.account.http.call('POST me/layouts', { body }).finally(() => this.reload());
  }

  remove({ id }: SavedLayout): Promise<Result<unknown>> {
    return this.account.http
      .call('DELETE me/layouts/:id', { params: { id } })
      .finally(() => this.reload());
  }
}
