import { DIALOG_DATA, DialogRef } from '@angular/cdk/dialog';
import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  inject,
  signal,
} from '@angular/core';
import type { SavedLayout } from '@battleship/contracts';
import type { Layout } from '@battleship/engine';
import { FormTask, Icon, isolated, submitted, TaskStatus } from '@battleship/ui';
import { X } from '@battleship/ui/icons';
import { layoutsText } from '@battleship/words';
import { LayoutSketch } from './layout-sketch';
import type { OwnLayouts } from './own-layouts';

export interface LayoutsDialogData {
  readonly layouts: OwnLayouts;
  /** The fleet on the chart, if it is all there. */
  readonly present: Layout | null;
  /** The placement screen's. A clock can start the battle while this is open. */
  readonly screen: DestroyRef;
}

/** Saves the fleet on the chart, deletes saved layouts, and closes with the one that is picked. */
@Component({
  selector: 'bs-layouts-dialog',
  imports: [Icon, LayoutSketch, TaskStatus],
  templateUrl: './layouts-dialog.html',
  styleUrl: './layouts-dialog.css',
  host: { class: 'dialog' },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class LayoutsDialog {
  private readonly data = inject<LayoutsDialogData>(DIALOG_DATA);
  protected readonly t = layoutsText;
  protected readonly cross = X;
  protected readonly dialog = inject<DialogRef<Layout>>(DialogRef);
  protected readonly layouts = this.data.layouts;
  protected readonly present = this.data.present;
  protected readonly task = new FormTask();
  /** The id of the layout whose deletion waits for a second press. */
  protected readonly doomed = signal<string | null>(null);

  /** Those that fit come first. The rest are listed only to be deleted. */
  protected readonly rows = computed(() =>
    this.layouts.candidates()?.toSorted((a, b) => Number(!a.layout) - Number(!b.layout)),
  );
  protected readonly isFull = computed(
    () => (this.rows()?.length ?? 0) >= (this.layouts.limit() ?? Infinity),
  );

  constructor() {
    const forget = this.data.screen.onDestroy(() => this.dialog.close());
    inject(DestroyRef).onDestroy(forget);
  }

  protected async save(event: Event, form: HTMLFormElement, layout: Layout): Promise<void> {
    const name = submitted(event)('name');
    const done = layoutsText('saved', { name: isolated(name.trim()) });
    if (await this.task.run(() => this.layouts.save(name, layout), done)) form.reset();
  }

  protected remove(saved: SavedLayout): void {
    if (this.doomed() !== saved.id) {
      this.doomed.set(saved.id);
      return;
    }
    const done = layoutsText('deleted', { name: isolated(saved.name) });
    void this.task.run(() => this.layouts.remove(saved), done);
  }
}
